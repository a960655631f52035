import { careerBefore, tournamentOf } from '../squash/archive.ts';
import { winnerOf } from '../squash/match.ts';
import { isGroupRound, rulesOf } from '../squash/rules/rounds.ts';
import type { Match, Tournament } from '../squash/model.ts';
import type { Site } from './site.ts';

/** What a reader sees with the "Show results" switch on, and with it off. */
export interface Switched<Value> {
  shown: Value;
  hidden: Value;
}

export function bothWays<From, To>(
  { shown, hidden }: Switched<From>,
  read: (value: From) => To,
): Switched<To> {
  const whole = read(shown);
  return { shown: whole, hidden: hidden === shown ? whole : read(hidden) };
}

/** Each value with the class that shows it, or one with no class where the switch changes nothing. */
export function sidesOf<Value>({ shown, hidden }: Switched<Value>): [Value, side?: string][] {
  if (shown === hidden || JSON.stringify(shown) === JSON.stringify(hidden)) return [[shown]];
  return [
    [shown, 'result'],
    [hidden, 'no-result'],
  ];
}

/**
 * Whether its results wait behind the switch: until two days after its last, by the venue's date.
 * So does a result entered before its first day, which is either early or misdated.
 */
export function isFresh(site: Site, { id }: Pick<Tournament, 'id'>): boolean {
  return id in site.venueDays;
}

export function hasFreshResult(site: Site, { tournamentId, outcome }: Match): boolean {
  return outcome.status !== 'upcoming' && isFresh(site, { id: tournamentId });
}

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

/** Today at its venue, though never more than two days before its first; null once it is not fresh. */
export function todayAt(site: Site, { id }: Pick<Tournament, 'id'>): string | null {
  return site.venueDays[id] ?? null;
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
