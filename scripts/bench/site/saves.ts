import { randomUUID } from 'node:crypto';
import type { SnapshotMatch } from '../../../src/api/records/snapshot.ts';
import type { Figures, Setting } from './figures.ts';
import { duration, percentile, sample, waitUntil } from './measure.ts';
import type { Server } from './server.ts';

export const WRITE_UP =
  `${'A placeholder sentence about **length**, width and the volley. '.repeat(6)}\n\n`.repeat(4);

interface Delays {
  served: number;
  live: number;
}

export async function saveWriteUp(server: Server, { id, url }: SnapshotMatch): Promise<Delays> {
  const word = randomUUID();
  const start = performance.now();
  await server.call('/api/service.php/matches/add', { id, summary: WRITE_UP + word });
  await waitUntil(`${url} shows the change`, async () => (await server.read(url)).includes(word));
  const served = performance.now() - start;
  await server.untilLive();
  return { served, live: performance.now() - start };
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
