import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ApiError } from '../../../src/api/errors.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { ALL_AS_STATED } from '../../../src/server/intake/plan/questions.ts';
import { openStore } from '../../../src/server/db/open-store.ts';

export const RESULTS = 'tournament,draw,round,date,winner,loser,score';

export const csv = (...lines: string[]) => Buffer.from(`${lines.join('\n')}\n`);

/** A row under the `RESULTS` header. */
export function result({
  tournament = 'Quay Open 2024',
  round = 'Final',
  date = '2024-03-09',
  winner = 'Bea Two',
  loser = 'Ann One',
  score = '11-4, 11-6, 11-8',
} = {}) {
  return `${tournament},women,${round},${date},${winner},${loser},"${score}"`;
}

/** A real store in a folder of its own, removed when the test ends. */
export function emptyArchive() {
  const dataDir = mkdtempSync(join(tmpdir(), 'squash-import-'));
  const store = openStore({ dataDir, clock: () => new Date('2025-01-01T12:00:00Z') });
  onTestFinished(() => {
    store.close();
    rmSync(dataDir, { recursive: true });
  });
  const load = (...lines: string[]) => importFile(store, csv(...lines));
  /** For rows whose point is not that they could all be true. */
  const loadAsStated = (...lines: string[]) =>
    importFile(store, csv(...lines), { choices: ALL_AS_STATED });
  const refusalOf = (bytes: Uint8Array) => {
    try {
      importFile(store, bytes);
    } catch (error) {
      if (error instanceof ApiError) return error.toBody();
      throw error;
    }
    throw new Error('The file was imported.');
  };
  return { store, load, loadAsStated, refusalOf };
}
