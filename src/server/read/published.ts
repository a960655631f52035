import { advanceArchive } from '../../api/advance-archive.ts';
import { toArchive } from '../../api/to-model.ts';
import type { Snapshot } from '../../api/snapshot.ts';
import type { Archive } from '../../squash/archive.ts';
import type { Store } from '../store/store.ts';
import { readChanges, readSnapshot } from './snapshot.ts';

export interface Published {
  snapshot(): Snapshot;
  archive(): Archive;
}

export function createPublished(store: Store): Published {
  let held: { revision: number; archive: Archive } | undefined;
  return {
    snapshot: () => readSnapshot(store),
    archive() {
      if (held?.revision !== store.revision()) {
        const records = held ? readChanges(store, held.revision) : readSnapshot(store);
        held = {
          revision: records.revision,
          archive: held ? advanceArchive(held.archive, records) : toArchive(records),
        };
      }
      return held.archive;
    },
  };
}
