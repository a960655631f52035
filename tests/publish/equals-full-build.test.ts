import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { placeholderArchive } from '../../scripts/bench/placeholder-archive.ts';
import { hashOf, listFiles } from '../../src/publish/store/objects.ts';
import { runCommand } from '../support/command.ts';
import type { Subject } from '../support/changes/choices.ts';
import { folderWith } from '../support/files.ts';
import type { OwnerApi } from '../support/owner-api.ts';
import { randomChanges } from '../support/random-changes.ts';
import { startServer } from '../support/site.ts';

async function hashesIn(folder: string) {
  // A build also keeps a hidden list of what it wrote.
  const files = (await listFiles(folder)).filter((file) => !/^\/\.|\.(br|gz)$/.test(file));
  return Object.fromEntries(
    await Promise.all(
      files.map(async (file) => [file, hashOf(await readFile(join(folder, file)))]),
    ),
  );
}

/** A real server keeps the real time, which can only be waited for. */
const subjectOf = (owner: OwnerApi): Subject => ({
  owner,
  snapshot: () => owner.get('/api/snapshot'),
  now: Date.now,
  untilSent: (isSent) => expect.poll(isSent, { timeout: 30_000 }).toBe(true),
});

test('after a random run of changes, the live site equals a fresh Astro build byte for byte', async () => {
  const SITE_URL = 'https://example.org/squash';
  const site = await startServer({ SITE_URL });
  onTestFinished(async () => void (await site.stop()));
  const { kinds, make, oneOf } = await randomChanges(subjectOf(site.owner), 3);

  // A wide change renders every page again and would hide a miss, so those come first.
  const isWide = (kind: string) => /rename|settings|merge|picture|import/i.test(kind);
  for (const kind of [...kinds.filter(isWide), ...kinds.filter((kind) => !isWide(kind))]) {
    await make(kind);
    // Some changes arrive while the last is still being published.
    if (oneOf([true, false])) await site.owner.untilLive();
  }
  await site.owner.untilLive();
  const OUT_DIR = folderWith();
  const built = await runCommand(['build'], { SITE_URL, OUT_DIR, PORT: new URL(site.url).port });
  expect(built).toMatchObject({ code: 0 });
  expect(await hashesIn(join(site.dataDir, 'releases', 'site'))).toEqual(await hashesIn(OUT_DIR));
  expect(site.output()).not.toMatch(/renderer stopped|build failed/);
}, 300_000);

test('so does a site large enough for the second thread, and its check finds nothing', async () => {
  const SITE_URL = 'https://example.org';
  const site = await startServer({ SITE_URL });
  onTestFinished(async () => void (await site.stop()));
  await site.owner.importCsv(placeholderArchive(1500));
  await site.owner.untilLive();
  await site.owner.post('/api/publish');
  expect(await site.owner.untilSettled()).not.toHaveProperty('differed');
  const OUT_DIR = folderWith();
  await runCommand(['build'], { SITE_URL, OUT_DIR, PORT: new URL(site.url).port });
  expect(await hashesIn(join(site.dataDir, 'releases', 'site'))).toEqual(await hashesIn(OUT_DIR));
  expect(site.output()).not.toMatch(/renderer stopped|build failed/);
}, 300_000);
