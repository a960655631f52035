import { tournamentOf, type Archive } from '../archive.ts';
import { involves } from '../match.ts';
import type { Match, PublishedPick } from '../model.ts';
import { finalCount } from '../rules/score.ts';
import { clearedSinceStart, hadBegun, pickDeadline, type Venue } from './deadline.ts';

export type Mark = 'exact' | 'right' | 'wrong';
export type VoidCause = 'retired' | 'walkover' | 'disqualified' | 'cancelled' | 'replaced';

export interface Judgement {
  /** The pick as it stood at the deadline or, where none stood, the one made since. */
  pick: PublishedPick;
  standing: 'in time' | 'imported' | 'late';
  /** Whether the match now shows another pick, or none. */
  isAltered: boolean;
  verdict: Mark | VoidCause | 'open';
}

type Choice = Pick<PublishedPick, 'winnerId' | 'games'>;

/** Null unless the match was played to its end. */
export function markOf({ outcome }: Match, { winnerId, games }: Choice): Mark | null {
  if (outcome.status !== 'played') return null;
  if (outcome.winnerId !== winnerId) return 'wrong';
  return games === finalCount(outcome)?.join('-') ? 'exact' : 'right';
}

function verdictOn(match: Match, pick: PublishedPick): Judgement['verdict'] {
  const { status } = match.outcome;
  if (!involves(match, pick.winnerId) || !involves(match, pick.loserId)) return 'replaced';
  if (match.schedule === 'cancelled') return 'cancelled';
  if (status !== 'played' && status !== 'upcoming') return status;
  return markOf(match, pick) ?? 'open';
}

/** The place of the last of a log's entries that visitors saw in time, or -1. */
export function lastInTime(
  entries: readonly { at: string | null }[],
  match: Match,
  venue: Venue,
): number {
  const deadline = pickDeadline(match, venue);
  return entries.findLastIndex(({ at }) => at !== null && (deadline === null || at < deadline));
}

/** The place in the log of the pick that is scored as the match now stands. */
export function countedChange(match: Match, venue: Venue): number | null {
  if (match.pickLog.isImported) return null;
  const place = lastInTime(match.pickLog.changes, match, venue);
  const pick = match.pickLog.changes[place]?.pick;
  return pick && verdictOn(match, pick) === markOf(match, pick) ? place : null;
}

/** The places in the log of the picks that counted under results which may have been real. */
export function onceCounted(match: Match, venue: Venue): number[] {
  const places = [...clearedSinceStart(match, venue), match.pickLog].map(({ counted }) => counted);
  return places.filter((place) => place !== null);
}

/** With no start to go by, a cleared result is taken for a slip unless its winner does win. */
function firstCounted(match: Match, venue: Venue): number | null {
  const { outcome, pickLog } = match;
  const real = clearedSinceStart(match, venue).filter(
    ({ at, result }) =>
      hadBegun(match, venue, at) ||
      (outcome.status === 'played' && outcome.winnerId === result?.winnerId),
  );
  return real.find(({ counted }) => counted !== null)?.counted ?? pickLog.counted;
}

/** Whether a pick once counted, and an edit has since taken it off the record with nothing to show. */
export function isWithdrawn(archive: Archive, match: Match): boolean {
  const { changes, cleared, counted, isStartRestored } = match.pickLog;
  if (counted === null && !cleared) return false;
  const venue = tournamentOf(archive, match);
  const first = firstCounted(match, venue);
  const was = changes[first ?? -1]?.pick;
  if (first === null || !was) return false;
  const is = changes[countedChange(match, venue) ?? -1]?.pick;
  if (was.winnerId === is?.winnerId && was.games === is.games) return false;
  if (verdictOn(match, was) !== markOf(match, was)) return true;

  // Only the start has moved. Pages say so of a pick that it made late.
  if (lastInTime(changes, match, venue) > first) return !isStartRestored;
  const judged = judgePick(archive, match);
  return judged?.standing !== 'late' && !judged?.isAltered;
}

/** Null where there is no pick to answer for. */
export function judgePick(archive: Archive, match: Match): Judgement | null {
  const { changes, isImported } = match.pickLog;
  if (changes.length === 0) return null;
  const venue = tournamentOf(archive, match);
  const stood = changes[isImported ? 0 : lastInTime(changes, match, venue)]?.pick;
  const shown = changes.at(-1)?.pick;
  const pick = stood ?? shown;
  if (!pick) return null;
  return {
    pick,
    standing: isImported ? 'imported' : stood ? 'in time' : 'late',
    isAltered: pick.winnerId !== shown?.winnerId || pick.games !== shown.games,
    verdict: verdictOn(match, pick),
  };
}

/** Whether the pick goes towards the owner's score: made in time, on this pairing, and not the model's. */
export function countsAsOurs({ standing, verdict, pick }: Judgement): boolean {
  return standing === 'in time' && verdict !== 'replaced' && !pick.isFromModel;
}
