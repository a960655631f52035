import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InputFile } from '../../../src/cli/read-input.ts';
import { openStore } from '../../../src/server/db/open-store.ts';
import { importFromRequest } from '../../../src/server/intake/handler.ts';
import { ALL_AS_STATED } from '../../../src/server/intake/plan/questions.ts';

const MARK = 'benchmark.txt';

/** The benchmark overwrites write-ups and results, so it takes only a folder that it filled. */
export async function fillDataFolder(dataDir: string, files: readonly InputFile[]): Promise<void> {
  const mark = join(dataDir, MARK);
  const digest = files.reduce((hash, { bytes }) => hash.update(bytes), createHash('sha256'));
  const contents = digest.digest('hex');
  if (existsSync(mark) && readFileSync(mark, 'utf8') === contents) return;

  mkdirSync(dataDir, { recursive: true });
  if (readdirSync(dataDir).length > 0) {
    throw new Error(
      `${dataDir} was not filled by the benchmark from these matches. Give a new or empty folder.`,
    );
  }
  const store = openStore({ dataDir });
  try {
    for (const { name, bytes } of files)
      await importFromRequest(store, Buffer.from(bytes), {
        name,
        choices: JSON.stringify(ALL_AS_STATED),
      });
  } finally {
    store.close();
  }
  writeFileSync(mark, contents);
}
