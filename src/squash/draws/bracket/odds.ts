import type { Archive } from '../../archive.ts';
import { forecastOf, type Forecast } from '../../forecast/index.ts';
import type { DrawName, Entrant, Tournament } from '../../model.ts';
import { roundOrder } from '../../rules/rounds.ts';

/** An open place has no player, and is forecast as an unseeded newcomer. */
export interface Contender {
  playerId: string | null;
  seed: string | null;
}

/** The first one's chance of beating the second in a round. */
export type Odds = (one: Contender, two: Contender, round: string) => number;

/** A forecast for a round, knowing only the results of the rounds before `seenFrom`. */
type Forecasts = (one: Contender, two: Contender, round: string, seenFrom?: string) => Forecast;

/**
 * The tree's one way to the forecast model. It reads nothing from a fixture, not even its day, so
 * entering one moves no chance.
 */
export function forecastsIn(archive: Archive, tournament: Tournament, draw: DrawName): Forecasts {
  const when = { known: 'day', day: tournament.startDate ?? tournament.endDate } as const;
  const entrant = ({ playerId, seed }: Contender): Entrant => ({
    playerId: playerId ?? '',
    seed,
    rank: null,
    country: archive.players.get(playerId ?? '')?.country ?? null,
  });
  return (one, two, round, seenFrom = round) =>
    forecastOf(archive, {
      tournamentId: tournament.id,
      draw,
      round,
      when,
      one: entrant(one),
      two: entrant(two),
      seenFrom,
    });
}

/** With `seenFrom`, results from that round on are unknown. */
export function oddsIn(
  archive: Archive,
  tournament: Tournament,
  draw: DrawName,
  seenFrom?: string,
): Odds {
  const forecast = forecastsIn(archive, tournament, draw);
  return (one, two, round) =>
    forecast(
      one,
      two,
      round,
      seenFrom && roundOrder(seenFrom) < roundOrder(round) ? seenFrom : round,
    ).chanceOne;
}
