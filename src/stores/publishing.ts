import { computed } from 'nanostores';
import type { PublishStatus } from '../api/records/publishing.ts';
import { amendCached, cached, invalidate } from './cache.ts';
import { $lastSaved } from './last-saved.ts';
import { includeInSnapshots, log } from './log.ts';
import { ownerCall } from './owner-call.ts';
import { $role } from './role.ts';
import { standingOf, type SavedStanding } from './saved-standing.ts';

const KEY = 'publish status';
const BUSY_POLL_MS = 400;
const DUE_POLL_MS = 1_000;
const IDLE_POLL_MS = 10_000;

export interface SiteStatus extends PublishStatus {
  /** Of what this tab saved last. */
  saved: SavedStanding;
}

let loggedState: PublishStatus['state'] | undefined;

async function fetchStatus(): Promise<SiteStatus> {
  // In this order, "live" is never older than the news that the draft has gone out.
  const saved = await standingOf(ownerCall, $lastSaved.get());
  const status = await ownerCall('getPublishStatus');
  if (status.state !== loggedState) log('publish', `Now ${status.state}`);
  loggedState = status.state;
  return { ...status, saved };
}

function pollMs(status: SiteStatus | undefined): number {
  if (status?.state === 'pending' || status?.state === 'building') return BUSY_POLL_MS;
  const dueAt = status?.saved.publishAt;
  const untilDue = dueAt ? Date.parse(dueAt) - Date.now() : Infinity;
  return untilDue < IDLE_POLL_MS ? DUE_POLL_MS : IDLE_POLL_MS;
}

/** Null until it is known, and while the server cannot be reached. Its polling finds an ended session. */
export const $publishStatus = computed(
  cached(KEY, fetchStatus, { pollMs }),
  ({ value, failure }) => (failure ? null : (value ?? null)),
);
includeInSnapshots('publishStatus', $publishStatus);

// The owner may have logged in again in another tab.
globalThis.addEventListener?.('focus', () => {
  if ($role.get() === 'expired') void invalidate((key) => key === KEY);
});

// An answer from before a save must not say that the save is live.
$lastSaved.listen(() =>
  amendCached<SiteStatus>(KEY, (status) =>
    status.state === 'live' ? { ...status, state: 'pending' } : status,
  ),
);
