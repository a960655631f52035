import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { placeholderArchive } from '../../scripts/bench/placeholder-archive.ts';
import { hashOf, listFiles } from '../../src/publish/store/objects.ts';
import { runCommand } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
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

test('after a random run of changes, the live site equals a fresh Astro build byte for byte', async () => {
  const SITE_URL = 'https://example.org/squash';
  const site = await startServer({ SITE_URL });
  onTestFinished(async () => void (await site.stop()));
  const { kinds, importResults, make, oneOf } = await randomChanges(site.owner, 3);
  for (let imports = 0; imports < 5; imports++) await importResults(8);

  // A wide change renders every page again and would hide a miss, so each kind also comes late.
  const narrow = kinds.filter((kind) => !/rename|site|merge|picture|Record/.test(kind));
  for (const run of [[...kinds, ...kinds], Array.from({ length: 40 }, () => oneOf(narrow))]) {
    for (const kind of run) {
      await make(kind);
      // Some changes arrive while the last is still being published.
      if (oneOf([true, true, false])) await site.owner.untilLive();
    }
    await site.owner.untilLive();
    const OUT_DIR = folderWith();
    const built = await runCommand(['build'], { SITE_URL, OUT_DIR, PORT: new URL(site.url).port });
    expect(built).toMatchObject({ code: 0 });
    expect(await hashesIn(join(site.dataDir, 'releases', 'site'))).toEqual(await hashesIn(OUT_DIR));
  }
  expect(site.output()).not.toContain('renderer failed');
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
  expect(site.output()).not.toMatch(/renderer (failed|stopped)/);
}, 300_000);
