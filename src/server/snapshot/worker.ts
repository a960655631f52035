import { toArchive } from '../../api/to-model.ts';
import { openStore } from '../db/open-store.ts';
import { snapshotForVisitors } from './for-visitors.ts';
import { encodeSnapshot, readChanges, readSnapshot } from './snapshot.ts';

export interface SnapshotJob {
  dataDir: string;
  since: number | undefined;
  withChances: boolean;
}

export default function encode({
  dataDir,
  since,
  withChances,
}: SnapshotJob): Uint8Array<ArrayBuffer> {
  const store = openStore({ dataDir });
  try {
    const [whole, asked] = store.read(() => {
      const records = since === undefined ? readSnapshot(store) : readChanges(store, since);
      const all = withChances && (since === undefined ? records : readSnapshot(store));
      return [all, snapshotForVisitors(store, records)] as const;
    });
    return encodeSnapshot(asked, whole ? toArchive(whole) : undefined);
  } finally {
    store.close();
  }
}
