import type { MatchRecord, PickLogRecord } from '../../api/records/match.ts';
import type { Store } from '../db/store.ts';
import { logWithCounted } from './pick-log.ts';

const hasCounted = (store: Store, match: MatchRecord): boolean =>
  logWithCounted(store, match).counted !== undefined;

/** The counted picks whose matches are private drafts, in the trash or gone. Pages count the others. */
export function withdrawnWithTheirMatches(store: Store): number {
  const unseen = store.matches.unseenWithPicks().filter((match) => hasCounted(store, match));
  return unseen.length + store.recordState.erasedPicks();
}

/** Call it before a match is removed from the trash for good. */
export function noteErasedPick(store: Store, match: MatchRecord): void {
  if (hasCounted(store, match)) store.recordState.addErasedPick();
}

/** A stored log from before an import, which remembers that one of its picks has since counted. */
export function earlierLogWithCounted(
  store: Store,
  id: number,
  earlier: string | null,
): string | null {
  const match = store.matches.get(id);
  const counted = match && logWithCounted(store, match).counted;
  if (earlier === null || counted === undefined) return earlier;
  const log = JSON.parse(earlier) as PickLogRecord;
  return log.result_at || !log.changes[counted] ? earlier : JSON.stringify({ ...log, counted });
}
