import { tournamentOf, type Archive } from '../archive.ts';
import { forecastOf, type Odds } from '../forecast/index.ts';
import { involves } from '../match.ts';
import type { Match } from '../model.ts';
import { lastInTime } from './judge.ts';

/**
 * The forecast that readers saw beside the pick at the start, or the latest while that is to come.
 * Null where no pick stood, or none was logged for these two players.
 */
export function loggedOdds(archive: Archive, match: Match): Odds | null {
  const { changes, forecasts } = match.pickLog;
  if (!forecasts) return null;
  const venue = tournamentOf(archive, match);
  const logged = forecasts[lastInTime(forecasts, match, venue)];
  if (!logged || !changes[lastInTime(changes, match, venue)]?.pick) return null;
  if (!involves(match, logged.winnerId) || !involves(match, logged.loserId)) return null;

  const favoursOne = logged.winnerId === match.one.playerId;
  const scores = Object.entries(logged.scores).map(([count, chance]) => {
    const [won = 0, lost = 0] = count.split('-').map(Number);
    const games: [number, number] = favoursOne ? [won, lost] : [lost, won];
    return { games, chance };
  });
  return {
    chanceOne: favoursOne ? logged.chance : 1 - logged.chance,
    scores: favoursOne ? scores : scores.reverse(),
  };
}

/** What pages show and the record scores: the logged forecast, else today's model's. */
export function standingOdds(archive: Archive, match: Match): Odds {
  return loggedOdds(archive, match) ?? forecastOf(archive, match);
}
