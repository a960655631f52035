import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
import { TEST_OWNER_KEY } from '../support/owner-api.ts';
import { plainPicture } from '../support/pictures.ts';
import { startServer } from '../support/site.ts';

test('what is rolled back while the server is stopped is gone from its files, calls and builds', async () => {
  const DATA_DIR = folderWith();
  const folder = join(DATA_DIR, 'releases/site');
  const files = () => readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const first = await startServer({ DATA_DIR });
  onTestFinished(async () => void (await first.stop()));
  await first.owner.untilLive();
  const before = files();

  const upload = await fetch(`${first.url}/api/pictures`, {
    method: 'POST',
    headers: { authorization: `Bearer ${TEST_OWNER_KEY}` },
    body: new Uint8Array(await plainPicture('red').png().toBuffer()),
  });
  const { picture, width, height } = await upload.json();
  const body = `A mistake.\n\n[[picture ${picture} ${width}x${height} | Caption | Credit]]`;
  const article = await first.owner.post('/api/articles', { title: 'Withdrawn', body });
  await first.owner.untilLive();
  const added = files().filter((file) => !before.includes(file) && /\.\w+$/.test(file));
  expect(added.join()).toContain(picture);
  expect(added.join()).toContain('cards/');
  await first.stop();

  expect((await runCommand(['rollback'], { DATA_DIR, STARTER: '0' })).code).toBe(0);
  expect(added.filter((file) => existsSync(join(folder, file)))).toEqual([]);
  const { url, stop } = await startServer({ DATA_DIR });
  onTestFinished(async () => void (await stop()));
  const calls = ['snapshot', `articles/${article.id}`, `pictures/${picture}-480.webp`];
  for (const path of [...added, ...calls.map((call) => `api/${call}`)]) {
    const { ok } = await fetch(`${url}/${path}`, { redirect: 'manual' });
    expect([path, ok]).toEqual([path, false]);
  }

  const build = await runCommand(['build'], { DATA_DIR, API_URL: url, OUT_DIR: folderWith() });
  expect(build).toEqual({ code: 1, output: expect.stringContaining('The site is rolled back') });
}, 180_000);
