import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { folderWith, readFiles } from '../support/files.ts';
import { addSamplePreviews } from '../support/sample-preview.ts';
import { startServer, type Site } from '../support/site.ts';

const SITE_URL = 'https://example.org/squash';
const OLD = '<link href="/_astro/old.css">';
const EARLIER_BUILD = { 'index.html': OLD, 'release.json': '{}', 'players/old/index.html': OLD };

let site: Site;
beforeAll(async () => {
  site = await startServer({ STARTER: '1', SITE_URL });
  await addSamplePreviews(site.owner);
});
afterAll(() => site.stop());

const buildInto = (OUT_DIR: string) =>
  runCommand(['build'], { PORT: new URL(site.url).port, SITE_URL, OUT_DIR });

function brokenLinks(files: Record<string, string>) {
  const links = Object.entries(files)
    .filter(([name]) => name.endsWith('.html'))
    .flatMap(([name, html]) =>
      [...html.matchAll(/\s(?:href|src|component-url|renderer-url)="([^"]*)"/g)].map(
        ([, link]) => new URL(link!, `${SITE_URL}/${name}`),
      ),
    )
    .filter((url) => url.origin === new URL(SITE_URL).origin);
  expect(links.length).toBeGreaterThan(1000);

  const served = new Set(Object.keys(files).map((name) => `/squash/${name}`));
  return [...new Set(links.map((url) => url.pathname))].filter(
    (path) => !served.has(path) && !served.has(join(path, 'index.html')),
  );
}

test('a build replaces the earlier one with the same files as the live site, and no broken link', async () => {
  const folder = folderWith({ ...EARLIER_BUILD, CNAME: 'Kept' });
  expect(await buildInto(folder)).toEqual({ code: 0, output: expect.stringContaining(folder) });

  const files = readFiles(folder);
  expect([files['players/old/index.html'], files.CNAME]).toEqual([undefined, 'Kept']);
  expect(files).toHaveProperty(['404.html']);
  expect(brokenLinks(files)).toEqual([]);
  expect(Object.keys(files).filter((name) => files[name]!.includes(site.url))).toEqual([]);

  await site.owner.untilLive();
  expect(await (await fetch(`${site.url}/squash/`)).text()).toBe(files['index.html']);
  expect((await fetch(`${site.url}/squash/api/health`)).status).toBe(200);
}, 180_000);
