import { expect, test } from 'vitest';
import { buildToFolder } from '../../src/publish/build-site.ts';
import { filesOfUnlistedBuild } from '../../src/publish/out-dir/unlisted-build.ts';
import { folderWith, readFiles } from '../support/files.ts';
import { snapshotOf, win } from '../support/archive.ts';
import { standIn } from '../support/stand-in.ts';

const site = { siteUrl: 'https://example.org', apiUrl: undefined };

test('when a build fails, the cause is given and the earlier build stays', async () => {
  const { url: snapshotUrl } = await standIn((_request, response) => response.writeHead(500).end());
  const earlier = { 'index.html': 'Old', 'release.json': '{}' };
  const folder = folderWith(earlier);
  await expect(buildToFolder(folder, { site, snapshotUrl })).rejects.toThrow(
    `The API at ${snapshotUrl} answered 500.`,
  );
  expect(readFiles(folder)).toEqual(earlier);
});

test('two threads build from one snapshot, and make the same files as one', async () => {
  const snapshot = JSON.stringify(snapshotOf([win('Final', 'ann', 'bea')]));
  const { url: snapshotUrl, requests } = await standIn((_request, response) =>
    response.end(snapshot),
  );
  const [one, two] = [folderWith(), folderWith()];
  await buildToFolder(one, { site, snapshotUrl }, 1);
  await buildToFolder(two, { site, snapshotUrl }, 2);
  expect(requests).toHaveLength(2);
  expect(readFiles(two)).toEqual(readFiles(one));

  // Without its list, a build is known by its addresses alone. No such build had the newer ones.
  const newer = [
    ...['.', 'menu/', 'search/matches/', 'calendar/', 'calendar.ics', 'calendars/players/'],
    ...['rankings/', 'series/', 'stats/', 'tournaments/2', 'subscribe/', 'icons/', 'site.webm'],
  ];
  const isNewer = (name: string) => newer.some((start) => name.startsWith(start));
  const built = Object.keys(readFiles(one)).filter((name) => !isNewer(name));
  expect((await filesOfUnlistedBuild(one)).sort()).toEqual(built.sort());

  const home = readFiles(one)['index.html'];
  expect(home).toContain('<astro-island');
  expect(home).not.toContain('customElements');
}, 180_000);
