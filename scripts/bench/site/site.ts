import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readInputs, type InputFile } from '../../../src/cli/read-input.ts';
import { freePort } from '../../programs.ts';
import type { Options } from '../benchmark.ts';
import { placeholderArchive } from '../placeholder-archive.ts';
import { build, growth } from './builds.ts';
import { changes, oldest, smallChanges } from './changes.ts';
import { fillDataFolder } from './data-folder.ts';
import type { Figures, Part, Setting } from './figures.ts';
import { footprint, memory, peakDuring } from './footprint.ts';
import { eleventy, hugo } from './generators.ts';
import { lighthouse } from './lighthouse.ts';
import { duration } from './measure.ts';
import { api, restart } from './responses.ts';
import { writeUps } from './saves.ts';
import { scripts } from './scripts.ts';
import { Server } from './server.ts';
import { targetsTable } from './targets.ts';

/** A release belongs to its address, so a folder that is kept is always served from one port. */
const PORT_OF_KEPT_FOLDER = '4399';

const SMALL_MATCHES = 3109;

/** Restarting comes last, since a new server goes on warming up after it serves its first page. */
const PARTS: Record<string, Part> = {
  memory,
  starter: async ({ starter }) => ({ starterPublish: (await starter()).firstPublish?.ms }),
  saves: writeUps,
  changes,
  small: smallChanges,
  oldest,
  scripts,
  hugo,
  build,
  eleventy,
  growth,
  footprint,
  api,
  lighthouse,
  restart,
};
export const PART_NAMES = Object.keys(PARTS);

/** A part that fails takes none of the others' figures with it. */
async function runParts(setting: Setting): Promise<Figures> {
  const figures: Figures = {};
  for (const [name, part] of Object.entries(PARTS)) {
    if (setting.only && !setting.only.includes(name)) continue;
    console.log(`\n-- ${name}`);
    try {
      Object.assign(figures, await part(setting));
    } catch (error) {
      console.error(`The part "${name}" failed:`, error);
      process.exitCode = 1;
    }
  }
  return figures;
}

export async function site(files: readonly InputFile[], options: Options): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'squash-bench-'));
  const servers: Server[] = [];
  const start = async (label: string, dataDir: string, port: string): Promise<Server> => {
    const server = new Server(dataDir, port);
    servers.push(server);
    const isFirst = !existsSync(server.releaseFolder);
    const startedAt = performance.now();
    await server.start();
    const opened = server.untilOpen().then(() => performance.now() - startedAt);
    const live = server.untilLive().then(() => performance.now() - startedAt);
    const [openingMs, ms, peakMegabytes] = await Promise.all([
      opened,
      live,
      peakDuring(server, () => live),
    ]);
    if (isFirst) server.firstPublish = { ms, openingMs, peakMegabytes };
    const { matches } = await server.snapshot();
    console.log(
      `${label}, ${matches.length} matches: open ${duration(openingMs)} and live ${duration(ms)} after the start, in at most ${peakMegabytes.toFixed(0)} MB`,
    );
    return server;
  };
  let started: Server | undefined;
  const starter = async (): Promise<Server> =>
    (started ??= await start('Starter archive', join(scratch, 'starter'), await freePort()));
  const smallFiles = options.small
    ? await readInputs([options.small])
    : [{ name: 'small.csv', bytes: Buffer.from(placeholderArchive(SMALL_MATCHES)) }];
  const small = async (): Promise<Server> => {
    await fillDataFolder(join(scratch, 'small'), smallFiles);
    return start('The smaller archive', join(scratch, 'small'), await freePort());
  };

  try {
    const dataDir = resolve(options.dataDir ?? join(scratch, 'data'));
    await fillDataFolder(dataDir, files);
    const port = options.dataDir ? PORT_OF_KEPT_FOLDER : await freePort();
    const server = await start('This archive', dataDir, port);
    const figures = await runParts({ ...options, server, starter, small, files, scratch });
    const { ms: firstPublish, openingMs: opening } = server.firstPublish ?? {};
    console.log(`\n${targetsTable({ ...figures, firstPublish, opening })}`);
  } finally {
    for (const server of servers) await server.stop();
    rmSync(scratch, { recursive: true, force: true });
  }
}
