import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { InputFile } from '../../../src/cli/read-input.ts';
import { freePort } from '../../programs.ts';
import type { Figures, Footprint, Setting } from './figures.ts';
import { duration, millisecondsOf, outputOf } from './measure.ts';
import { Server } from './server.ts';

const SAMPLE_EVERY_MS = 250;

/** Of a process and all below it, in a table whose lines give id, parent and kilobytes. */
export function megabytesUnder(root: number, table: string): number {
  const rows = table.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set<number | undefined>([root]);
  let kilobytes = 0;
  for (const member of family) {
    for (const [id, parent, size = 0] of rows) {
      if (id === member) kilobytes += size;
      if (parent === member) family.add(id);
    }
  }
  return kilobytes / 1024;
}

/** The most that the server and its children held until the work was done and the site live. */
export async function peakDuring(server: Server, work: () => Promise<unknown>): Promise<number> {
  const live = work().then(() => server.untilLive().then(() => true));
  let peak = 0;
  do {
    const table = await outputOf('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'rss=']);
    if (server.pid) peak = Math.max(peak, megabytesUnder(server.pid, table));
  } while (!(await Promise.race([live, sleep(SAMPLE_EVERY_MS, false)])));
  return peak;
}

/** A new server's first publish, an import of the files if any, and then a nightly check. */
async function footprintOf(
  label: string,
  files: readonly InputFile[],
  { scratch, cgroup }: Setting,
): Promise<Footprint> {
  const dataDir = await mkdtemp(join(scratch, 'footprint-'));
  const server = new Server(dataDir, await freePort(), { isEmpty: files.length > 0, cgroup });
  const stages: Record<string, () => Promise<unknown>> = {
    start: () => server.start(),
    ...(files.length > 0 && {
      async import() {
        for (const { bytes } of files) await server.call('/api/import', bytes);
      },
    }),
    'nightly check': () => server.call('/api/publish', {}),
  };
  try {
    let peakMegabytes = 0;
    for (const [stage, work] of Object.entries(stages)) {
      let peak = 0;
      const ms = await millisecondsOf(async () => (peak = await peakDuring(server, work)));
      console.log(`${label}, ${stage}: live in ${duration(ms)}, at most ${peak.toFixed(0)} MB`);
      peakMegabytes = Math.max(peakMegabytes, peak);
    }
    // A child that is killed for its memory is replaced, and the site would still go live.
    if (/"level":"(warn|error)"/.test(server.output)) throw new Error(server.output);
    const diskMegabytes = parseInt(await outputOf('du', ['-sm', dataDir]));
    console.log(`${label}: ${diskMegabytes} MB on disk`);
    return { peakMegabytes, diskMegabytes };
  } finally {
    await server.stop();
  }
}

function describeCap(cgroup: string): string {
  const file = ['memory.max', 'memory.limit_in_bytes']
    .map((name) => join(cgroup, name))
    .find(existsSync);
  if (!file) throw new Error(`${cgroup} is no control group with a limit on memory.`);
  return `Under a cap of ${Number(readFileSync(file, 'utf8')) / 1024 ** 2} MB.`;
}

/** Through the first publish, unless the folder came with a release, and then a nightly check. */
export async function memory({ server }: Setting): Promise<Figures> {
  let checking = 0;
  const check = (): Promise<unknown> => server.call('/api/publish', {});
  const ms = await millisecondsOf(async () => (checking = await peakDuring(server, check)));
  console.log(`Nightly check: ${duration(ms)}, at most ${checking.toFixed(0)} MB`);
  return { peakMegabytes: Math.max(checking, server.firstPublish?.peakMegabytes ?? 0) };
}

export async function footprint(setting: Setting): Promise<Figures> {
  console.log(setting.cgroup ? describeCap(setting.cgroup) : 'Under no cap: --cgroup sets one.');
  return {
    footprint: await footprintOf('This archive', setting.files, setting),
    starterFootprint: await footprintOf('Starter archive', [], setting),
  };
}
