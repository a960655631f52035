import type { MatchRecord, PickLogRecord } from '../../api/records/match.ts';
import { withResultCleared } from '../../api/rules/record-rules.ts';
import { toMatch, toVenue } from '../../api/to-model.ts';
import { onceCounted } from '../../squash/picks/judge.ts';
import type { Store } from '../db/store.ts';
import { storedLog } from './columns.ts';
import { logWithCounted } from './pick-log.ts';

function hasCounted(store: Store, match: MatchRecord): boolean {
  const noted = toMatch({ ...match, pick_log: logWithCounted(store, match) });
  return onceCounted(noted, toVenue(store.tournaments.get(match.tourn_id))).length > 0;
}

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
  if (!match || earlier === null) return earlier;
  const { counted, result_at } = logWithCounted(store, match);
  const log = JSON.parse(earlier) as PickLogRecord;
  if (counted === undefined || log.result_at || !log.changes[counted]) return earlier;
  return storedLog(withResultCleared({ ...log, result_at, counted }, match.result));
}
