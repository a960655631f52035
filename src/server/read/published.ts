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

export function createPublished(store: Store): Published {
  let held: Snapshot | undefined;
  let archive: Archive | undefined;

  function snapshot(): Snapshot {
    if (held?.revision === store.revision()) return held;
    archive = undefined;
    held = held ? applyChanges(held, readChanges(store, held.revision)) : readSnapshot(store);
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
