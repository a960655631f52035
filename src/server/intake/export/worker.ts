import { openStore } from '../../db/open-store.ts';
import { exportBytes, type ExportKind } from './export-bytes.ts';

export default function exportFile({
  dataDir,
  kind,
}: {
  dataDir: string;
  kind: ExportKind;
}): Uint8Array {
  const store = openStore({ dataDir });
  try {
    return exportBytes(store, kind);
  } finally {
    store.close();
  }
}
