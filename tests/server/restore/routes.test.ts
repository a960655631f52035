import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/api/limits.ts';
import { Restorer } from '../../../src/server/restore/restorer.ts';
import { backedUpApp } from '../../support/backups.ts';
import { folderWith } from '../../support/files.ts';
import { TEST_OWNER_KEY } from '../../support/owner-api.ts';
import { testApp } from '../../support/test-app.ts';

const authorization = `Bearer ${TEST_OWNER_KEY}`;

/** Its archive stays open, so it serves for all that comes before the closing. */
function restoringApp() {
  const dataDir = folderWith();
  const restorer: Restorer = new Restorer(dataDir, async ({ beforeClosing }) => {
    await beforeClosing(api.store);
  });
  const api = testApp({ dataDir, restorer });
  const leftOver = () => readdirSync(dataDir).filter((name) => name.startsWith('restore.'));
  return { ...api, leftOver };
}

async function downloadedBackup() {
  const { app, name } = await backedUpApp();
  return (await app.request(`/api/backups/${name}`, { headers: { authorization } })).bytes();
}

test('an upload is checked and described, and nothing is left of one that is dropped', async () => {
  const { owner, leftOver } = restoringApp();
  const { body } = await owner.post('/api/restore/upload', await downloadedBackup());
  expect(body).toMatchObject({ matches: 1, replaces: { matches: 0 }, is_held: false });
  await owner.send('DELETE', '/api/restore');
  expect(leftOver()).toEqual([]);
  expect((await owner.post('/api/restore', { id: body.id })).status).toBe(409);
});

test('an upload that is too long is refused unread, and one that is cut off leaves nothing', async () => {
  const { caller, owner, leftOver } = restoringApp();
  const huge = caller({ authorization, 'content-length': `${LIMITS.backupBytes + 1}` });
  const { status, body } = await huge.post('/api/restore/upload', new ReadableStream());
  expect([status, body.error.message]).toEqual([413, expect.stringContaining('20 GB')]);

  const cutOff = new ReadableStream({
    start: (stream) => stream.enqueue(new Uint8Array(999)),
    pull: (stream) => stream.error(),
  });
  expect((await owner.post('/api/restore/upload', cutOff)).body.error.message).toMatch(/cut off/);
  expect(leftOver()).toEqual([]);
});

test('nothing is restored if the present archive cannot be backed up', async () => {
  const { owner, dataDir } = restoringApp();
  const { id } = (await owner.post('/api/restore/upload', await downloadedBackup())).body;
  writeFileSync(join(dataDir, 'backups'), 'A file in the way');
  const { status, body } = await owner.post('/api/restore', { id });
  expect([status, body.error.message]).toEqual([
    503,
    expect.stringContaining('nothing was restored'),
  ]);
  expect(await owner.read('/api/restore')).toBeNull();
});

test('a backup that has gone, and a place that is not set, are refused', async () => {
  const { owner } = restoringApp();
  for (const from of ['backups', 'copies']) {
    const reply = await owner.post('/api/restore/check', { from, name: '../archive.db' });
    expect(reply.status).toBe(404);
  }
  for (const place of ['deploy', 'copy']) {
    expect((await owner.post('/api/take-over', { place })).status).toBe(409);
  }
});
