import { applyChanges } from '../../api/apply-changes.ts';
import type { Snapshot } from '../../api/snapshot.ts';
import { toArchive } from '../../api/to-model.ts';
import type { Archive } from '../../squash/archive.ts';
import type { Store } from '../store/store.ts';
import { readChanges, readSnapshot } from './snapshot.ts';

/** All that is published, held in memory and brought up to date whenever it is read. */
export interface Published {
  snapshot(): Snapshot;
  archive(): Archive;
}

/** In the order that the store reads them, so a restart changes no byte of the snapshot. */
function inStoredOrder(snapshot: Snapshot): Snapshot {
  return {
    ...snapshot,
    players: snapshot.players.toSorted((a, b) => (a.id_name < b.id_name ? -1 : 1)),
    tournaments: snapshot.tournaments.toSorted((a, b) => a.tourn_id - b.tourn_id),
    matches: snapshot.matches.toSorted((a, b) => a.id - b.id),
  };
}

export function createPublished(store: Store): Published {
  let held: Snapshot | undefined;
  let archive: Archive | undefined;

  function snapshot(): Snapshot {
    if (held?.revision === store.revision()) return held;
    archive = undefined;
    held = held
      ? inStoredOrder(applyChanges(held, readChanges(store, held.revision)))
      : readSnapshot(store);
    return held;
  }

  return {
    snapshot,
    archive() {
      const records = snapshot();
      return (archive ??= toArchive(records));
    },
  };
}
