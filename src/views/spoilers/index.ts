import { careerBefore, tournamentOf } from '../../squash/archive.ts';
import { winnerOf } from '../../squash/match.ts';
import { isGroupRound, rulesOf } from '../../squash/rules/rounds.ts';
import type { Match, Tournament } from '../../squash/model.ts';
import type { Site } from '../site.ts';
import { hasFreshResult, isFresh, todayAt } from './fresh.ts';
import type { Switched } from './switched.ts';

export * from './fresh.ts';
export * from './morning.ts';
export * from './switched.ts';

/** The matches that have a result, and the same without the fresh ones. */
export function switchedResults(site: Site, matches: readonly Match[]): Switched<Match[]> {
  const shown = matches.filter((match) => winnerOf(match) !== null);
  const settled = shown.filter((match) => !hasFreshResult(site, match));
  return { shown, hidden: settled.length < shown.length ? settled : shown };
}

/** The first day on which a rating may count a fresh result; undefined while there is none. */
export function freshRatingsFrom(site: Site): string | undefined {
  const { archive, venueDays } = site;
  return Object.keys(venueDays)
    .map(Number)
    .filter((id) => archive.matchesIn(id).some((match) => hasFreshResult(site, match)))
    .flatMap((id) => archive.tournaments.get(id)?.endDate ?? [])
    .sort()[0];
}

/**
 * The day of play that pages open on, for a tournament or else the current one: today, or the next
 * day with matches. It is the first before play starts, and the last after it ends.
 */
export function dayInHand(site: Site, tournament: Tournament): string;
export function dayInHand(site: Site, tournament?: Tournament): string | null;
export function dayInHand(
  site: Site,
  tournament = site.archive.tournaments.get(site.settings.current_tourn_id ?? 0),
): string | null {
  if (!tournament) return null;
  const { id, startDate, endDate } = tournament;
  const days = site.archive
    .matchesIn(id)
    .flatMap(({ when }) => (when.known === 'event' ? [] : when.day))
    .sort();
  const today = todayAt(site, tournament);
  if (today === null || today > endDate) return days.at(-1) ?? endDate;
  return days.find((day) => day >= today) ?? days.at(-1) ?? startDate ?? endDate;
}

/**
 * Whether naming its two players would tell who won a fresh match. The order of play for the day
 * in hand has to, so a match still to be played then is not hidden.
 */
export function pairingTellsResult(site: Site, match: Match): boolean {
  const { archive } = site;
  const { when, outcome, one, two } = match;
  const tournament = tournamentOf(archive, match);
  if (!isFresh(site, tournament)) return false;
  if (isGroupRound(match.round, rulesOf(tournament, match.draw).format)) return false;
  const isToCome = outcome.status === 'upcoming' && when.known !== 'event';
  if (isToCome && when.day === dayInHand(site, tournament)) return false;
  return [one, two].some(({ playerId }) =>
    careerBefore(archive, playerId, match).some(
      (earlier) => earlier.tournamentId === tournament.id && winnerOf(earlier) !== null,
    ),
  );
}
