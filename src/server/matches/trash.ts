import { ApiError } from '../../api/errors.ts';
import type { MatchRecord, TrashedMatch } from '../../api/records/match.ts';
import { formatOfDraw } from '../../api/rules/record-rules.ts';
import { knownTournament, roundIn } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { findMeeting } from '../draws/group-rounds.ts';
import { withdrawFixture, workIn } from '../draws/owners-work.ts';
import { noteErasedPick } from './withdrawn-picks.ts';

export function trashedMatchAt(store: Store, id: number): TrashedMatch {
  const match = store.matches.inTrash().find((each) => each.id === id);
  if (match) return match;
  const forPrograms = `No match in the trash has the id ${id}.`;
  throw new ApiError('not_found', 'That match is no longer in the trash.', { forPrograms });
}

/** Brings a match back with its id, text and statements, if its place is still free. */
export function restoreMatch(store: Store, id: number): MatchRecord {
  const match = trashedMatchAt(store, id);
  const tournament = knownTournament(store, 'tourn_id', match.tourn_id);
  roundIn(formatOfDraw(tournament, match.draw), 'rndName', match.rndName);

  const other = findMeeting(store, match);
  if (other?.from_draw && workIn(store, other).length === 0) withdrawFixture(store, other);
  else if (other) {
    const clash = `${other.name_one} and ${other.name_two} meet again in this ${other.rndName}`;
    throw new ApiError('clash', `${clash}. Delete that match first.`, {
      forPrograms: `${clash}, as match ${other.id}. Delete that match first.`,
    });
  }
  return store.matches.restore(match);
}

/** Removes matches in the trash for good, with their texts and readers' corrections. */
export function discardMatches(store: Store, matches: MatchRecord[]): number[] {
  const ids = matches.map(({ id }) => id);
  for (const match of matches) noteErasedPick(store, match);
  store.statements.dropEvidence(ids);
  for (const id of ids) store.matches.remove(id);
  return ids;
}

/** Refuses to delete a player or tournament that has matches, which the trash must be able to restore. */
export function refuseIfItHasMatches(
  name: string,
  live: MatchRecord[],
  trashed: MatchRecord[],
): void {
  const inTheWay = live.length > 0 ? live : trashed;
  const [first] = inTheWay;
  if (!first) return;
  const isOne = inTheWay.length === 1;
  const where = live.length > 0 ? '' : ' in the trash';
  const count = isOne ? `a match${where}:` : `${inTheWay.length} matches${where}, such as`;
  // A draw would make its fixtures again.
  const advice = live.some(({ from_draw }) => from_draw)
    ? 'Change or remove the draw first, then delete any match that stays.'
    : `Delete ${isOne ? 'it' : 'them'}${where && ' for good there'} first.`;
  const example = `${first.name_one} v ${first.name_two}, ${first.rndName}`;
  throw new ApiError('clash', `${name} still has ${count} ${example}. ${advice}`);
}
