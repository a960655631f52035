import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startChild } from '../../src/publish/child.ts';
import { Mirror } from '../../src/publish/store/mirror.ts';
import { ALL_SUFFIXES, hashOf, objectPath } from '../../src/publish/store/objects.ts';
import type { SiteAddresses } from '../../src/site/paths.ts';
import { folderWith } from '../support/files.ts';
import { releasesIn } from '../support/releases.ts';
import { startSite } from '../support/site.ts';

const PATIENTLY = { timeout: 100_000, interval: 100 };

test('the plain folder gets back what was deleted or emptied, and names what is lost', async () => {
  const { releases, publish } = releasesIn();
  publish({ '/a/index.html': 'A', '/b.html': 'B', '/c.html': 'C', '/empty.txt': '' }, 1);
  await releases.mirrored();
  const { siteFolder, objects, files } = releases;
  const gzipped = readFileSync(join(siteFolder, 'b.html.gz'));
  rmSync(join(siteFolder, 'a'), { recursive: true });
  writeFileSync(join(siteFolder, 'b.html.gz'), '');
  for (const end of ALL_SUFFIXES)
    rmSync(objectPath(objects, hashOf(Buffer.from('C'))) + end, { force: true });

  const mirror = new Mirror(siteFolder, objects);
  const lost = ['/c.html'];
  expect(await mirror.mend(files.hashes)).toEqual({ mended: ['/a/index.html', '/b.html'], lost });
  expect(readFileSync(join(siteFolder, 'a/index.html'), 'utf8')).toBe('A');
  expect(readFileSync(join(siteFolder, 'b.html.gz'))).toEqual(gzipped);
  expect(await mirror.mend(files.hashes)).toEqual({ mended: [], lost });
});

test('a child is killed after a minute without a pulse, and not while it has one', async () => {
  const workspace = folderWith();
  const script = join(workspace, 'child.mjs');
  writeFileSync(
    script,
    `process.on('message', ({ freeze }) => { while (freeze); process.send({}); });`,
  );
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const end = new AbortController();
  onTestFinished(() => {
    end.abort();
    vi.useRealTimers();
  });
  const order = { site: {} as SiteAddresses, snapshotUrl: '', workspace, signal: end.signal };
  const child = startChild(script, order);
  child.watchPulse();
  for (let turn = 0; turn < 3; turn++) {
    vi.advanceTimersByTime(58_000);
    await child.ask({});
  }
  const frozen = child.ask({ freeze: true });
  vi.advanceTimersByTime(60_000);
  await expect(frozen).rejects.toThrow('frozen for a minute');
});

test('a real site gets over a killed renderer and lost files', async () => {
  const site = await startSite();
  onTestFinished(async () => void (await site.stop()));
  const releases = join(site.dataDir, 'releases');
  const renderer = execFileSync('pgrep', ['-P', `${site.pid}`, '-f', 'render-process']);
  process.kill(Number(renderer), 'SIGKILL');
  await expect.poll(site.output, PATIENTLY).toContain('so it is started again');
  const { url } = await site.owner.post('/api/articles', { title: 'After the kill', body: 'Text' });
  await site.owner.untilLive();

  for (const [path, file] of [
    [url, `${url}/index.html`],
    ['/robots.txt', '/robots.txt'],
  ]) {
    const page = readFileSync(join(releases, 'site', file));
    const stored = objectPath(join(releases, 'objects'), hashOf(page));
    for (const end of ALL_SUFFIXES) rmSync(stored + end, { force: true });
    const visit = async () => (await fetch(site.url + path)).text();
    await expect.poll(visit, PATIENTLY).toBe(page.toString());
    await site.owner.untilLive();
  }

  const home = join(releases, 'site', 'index.html');
  rmSync(home);
  await site.owner.post('/api/publish', {});
  await expect.poll(() => existsSync(home), PATIENTLY).toBe(true);
  expect(await site.owner.untilSettled()).not.toHaveProperty('differed');

  // A change that raises no revision stands for any that the renderer has missed.
  const archive = new DatabaseSync(join(site.dataDir, 'archive.db'), { timeout: 5000 });
  archive.exec(`UPDATE articles SET body = 'Unseen words'`);
  archive.close();
  await site.owner.post('/api/publish', {});
  expect((await site.owner.untilSettled()).differed.pages).toContain(url);
  expect(await (await fetch(site.url + url)).text()).toContain('Unseen words');
}, 230_000);
