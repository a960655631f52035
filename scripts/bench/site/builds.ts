import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildToFolder } from '../../../src/publish/build-site.ts';
import { listFiles } from '../../../src/publish/store/objects.ts';
import { openStore } from '../../../src/server/db/open-store.ts';
import { listen } from '../../../src/server/host/listen.ts';
import { readSnapshot } from '../../../src/server/snapshot/snapshot.ts';
import { placeholderArchive } from '../placeholder-archive.ts';
import { fillDataFolder } from './data-folder.ts';
import type { BuildCost, Figures, Setting } from './figures.ts';
import { duration } from './measure.ts';

export async function pagesIn(folder: string): Promise<string[]> {
  return (await listFiles(folder)).filter((file) => file.endsWith('.html'));
}

async function timeBuild(label: string, api: string, scratch: string): Promise<BuildCost> {
  const folder = await mkdtemp(join(scratch, 'build-'));
  const start = performance.now();
  const { peakMemoryBytes } = await buildToFolder(folder, {
    site: { siteUrl: api, apiUrl: undefined },
    snapshotUrl: `${api}/api/snapshot`,
  });
  const ms = performance.now() - start;
  const pages = (await pagesIn(folder)).length;
  await rm(folder, { recursive: true });
  const peakMegabytes = peakMemoryBytes / 1024 ** 2;
  console.log(
    `Full build, ${label}: ${pages} pages in ${duration(ms)} (${duration(ms / pages)} a page), ` +
      `at most ${peakMegabytes.toFixed(0)} MB`,
  );
  return { ms, pages, peakMegabytes };
}

/** A real server would publish the archive first, and a build needs only its snapshot. */
async function timePlaceholderBuild(matches: number, scratch: string): Promise<BuildCost> {
  const dataDir = join(scratch, 'quarter');
  const bytes = Buffer.from(placeholderArchive(matches));
  await fillDataFolder(dataDir, [{ name: 'quarter.csv', bytes }]);
  const store = openStore({ dataDir });
  const snapshot = JSON.stringify(readSnapshot(store));
  store.close();
  const { server, url } = await listen('127.0.0.1', 0);
  server.removeAllListeners('request').on('request', (_request, response) => {
    response.writeHead(200, { 'content-type': 'application/json' }).end(snapshot);
  });
  try {
    return await timeBuild(`${matches} placeholder matches`, url, scratch);
  } finally {
    await once(server.close(), 'close');
  }
}

export async function build({ server, scratch }: Setting): Promise<Figures> {
  return { build: await timeBuild('this archive', server.url, scratch) };
}

export async function growth({ server, scratch }: Setting): Promise<Figures> {
  const { matches } = await server.snapshot();
  return { quarterBuild: await timePlaceholderBuild(Math.ceil(matches.length / 4), scratch) };
}
