import type { ImportRecord } from '../../api/records/import.ts';
import { openStore } from '../db/open-store.ts';
import { undoImport, type UndoJob } from './undo.ts';

export default function undo({ dataDir, now, id, siteUrl }: UndoJob): ImportRecord {
  const store = openStore({ dataDir, clock: () => now });
  try {
    return undoImport(store, id, siteUrl);
  } finally {
    store.close();
  }
}
