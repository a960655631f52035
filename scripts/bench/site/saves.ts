import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import type { SnapshotMatch } from '../../../src/api/records/snapshot.ts';
import { listFiles } from '../../../src/publish/store/objects.ts';
import type { Figures, Setting } from './figures.ts';
import { duration, percentile, sample, waitUntil } from './measure.ts';
import type { Server } from './server.ts';

export const WRITE_UP =
  `${'A placeholder sentence about **length**, width and the volley. '.repeat(6)}\n\n`.repeat(4);

interface Delays {
  served: number;
  live: number;
}

async function timeSave(
  server: Server,
  { id, url }: SnapshotMatch,
  change: object,
  shows: (page: string) => boolean,
): Promise<Delays> {
  const start = performance.now();
  await server.call('/api/service.php/matches/add', { id, ...change });
  await waitUntil(`${url} shows the change`, async () => shows(await server.read(url)));
  const served = performance.now() - start;
  await server.untilLive();
  return { served, live: performance.now() - start };
}

export function saveWriteUp(server: Server, match: SnapshotMatch): Promise<Delays> {
  const word = randomUUID();
  return timeSave(server, match, { summary: WRITE_UP + word }, (page) => page.includes(word));
}

async function writeUpP95(label: string, server: Server, count: number): Promise<number> {
  const all: Delays[] = [];
  for (const match of sample((await server.snapshot()).matches, count + 1)) {
    all.push(await saveWriteUp(server, match));
  }
  const first = all.shift() as Delays;
  const at = (delay: keyof Delays, percent: number): number =>
    percentile(
      all.map((delays) => delays[delay]),
      percent,
    );
  const spread = (delay: keyof Delays): string =>
    `p50 ${duration(at(delay, 50))}, p95 ${duration(at(delay, 95))}`;
  console.log(
    `${count} write-ups, ${label}: page served ${spread('served')}; live ${spread('live')} ` +
      `(the first save after the start, not counted: ${duration(first.served)})`,
  );
  return at('served', 95);
}

export async function writeUps({ server, starter, saves }: Setting): Promise<Figures> {
  return {
    saveP95: await writeUpP95('this archive', server, saves),
    starterSaveP95: await writeUpP95('starter archive', await starter(), saves),
  };
}

/** The plain folder's files are hard links to their contents, so a changed one is another inode. */
async function inodesIn(folder: string): Promise<Set<string>> {
  const files = (await listFiles(folder)).filter((file) => !/\.(br|gz)$/.test(file));
  return new Set(files.map((file) => `${file} ${statSync(folder + file).ino}`));
}

/** Gives a final to its loser, which moves both ratings and so the forecasts that follow. */
export async function corrections({ server }: Setting): Promise<Figures> {
  const { matches } = await server.snapshot();
  const played = matches
    .filter(({ result }) => result?.status === 'played')
    .sort((a, b) => a.date_time.localeCompare(b.date_time));
  const figures: Figures = {};
  for (const [age, end] of Object.entries({ newest: played.at(-1), oldest: played[0] })) {
    const ofEvent = played.filter(({ tourn_id }) => tourn_id === end?.tourn_id);
    const match = ofEvent.find(({ rndName }) => rndName === 'Final') ?? end;
    if (!match?.result) continue;
    const { id_name_one: one, id_name_two: two } = match;
    const result = { ...match.result, winner: match.result.winner === one ? two : one };
    const before = await server.read(match.url);
    const filesBefore = await inodesIn(server.releaseFolder);
    const { served, live } = await timeSave(server, match, { result }, (page) => page !== before);
    const changed = (await inodesIn(server.releaseFolder)).difference(filesBefore).size;
    console.log(
      `Result corrected in the ${age} tournament: own page ${duration(served)}, live ${duration(live)}; ${changed} files changed`,
    );
    if (age === 'oldest') figures.oldestCorrection = live;
  }
  return figures;
}
