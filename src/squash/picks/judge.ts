import { tournamentOf, type Archive } from '../archive.ts';
import { involves } from '../match.ts';
import type { Match, PublishedPick } from '../model.ts';
import { finalCount } from '../rules/score.ts';
import { pickDeadline } from './deadline.ts';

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
  timeZone: string | null,
): number {
  const deadline = pickDeadline(match, timeZone, match.pickLog.resultAt);
  return entries.findLastIndex(({ at }) => at !== null && (deadline === null || at < deadline));
}

/** The place in the log of the pick that is scored as the match now stands. */
export function countedChange(match: Match, timeZone: string | null): number | null {
  if (match.pickLog.isImported) return null;
  const place = lastInTime(match.pickLog.changes, match, timeZone);
  const pick = match.pickLog.changes[place]?.pick;
  return pick && verdictOn(match, pick) === markOf(match, pick) ? place : null;
}

/** Whether a pick once counted, and an edit has since taken it off the record. */
export function isWithdrawn(archive: Archive, match: Match): boolean {
  const { changes, counted } = match.pickLog;
  if (counted === null) return false;
  const place = countedChange(match, tournamentOf(archive, match).timeZone);
  const [was, is] = [changes[counted]?.pick, changes[place ?? -1]?.pick];
  return was?.winnerId !== is?.winnerId || was?.games !== is?.games;
}

/** Null where there is no pick to answer for. */
export function judgePick(archive: Archive, match: Match): Judgement | null {
  const { changes, isImported } = match.pickLog;
  if (changes.length === 0) return null;
  const { timeZone } = tournamentOf(archive, match);
  const stood = changes[isImported ? 0 : lastInTime(changes, match, timeZone)]?.pick;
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
