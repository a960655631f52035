import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import type { PublishStatus } from '../../src/api/records/publishing.ts';
import { until, type Server } from './server.ts';
import { visit } from './visitor.ts';
import { articlesOn, previewsOn } from './writers.ts';

/** Checks a copy, so that recovering from the crash is left to the server. */
export function expectSoundDatabase(dataDir: string): void {
  const copy = mkdtempSync(`${dataDir}-copy-`);
  for (const file of ['archive.db', 'archive.db-wal']) {
    if (existsSync(join(dataDir, file))) cpSync(join(dataDir, file), join(copy, file));
  }
  const database = new DatabaseSync(join(copy, 'archive.db'));
  const verdicts = database.prepare('PRAGMA integrity_check').all();
  database.close();
  rmSync(copy, { recursive: true });
  assert.deepEqual(verdicts.flatMap(Object.values), ['ok']);
}

/** With nothing asked of it, the site comes to show every saved write-up and article. */
export async function expectSiteToCatchUp(server: Server): Promise<void> {
  await until('the site is live', async () => {
    const { state, error } = await server.call<PublishStatus>('/api/publish');
    assert.notEqual(state, 'failed', `Publishing failed: ${error}`);
    return state === 'live';
  });
  const written = [
    ...(await previewsOn(server)).map(({ url, summary }) => ({ url, text: summary })),
    ...(await articlesOn(server)).map(({ url, body }) => ({ url, text: body })),
  ];
  for (const { url, text } of written) {
    const page = await visit(server.url, url);
    assert(text && page?.includes(text), `The site is live, but ${url} is out of date.`);
  }
}
