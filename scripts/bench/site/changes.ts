import { randomInt, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Snapshot, SnapshotMatch } from '../../../src/api/records/snapshot.ts';
import { busiestPlayers, drawResults } from './draw.ts';
import type { ChangeCost, ChangeName, Figures, Setting } from './figures.ts';
import { duration, millisecondsOf, outputOf } from './measure.ts';
import { WRITE_UP } from './saves.ts';
import type { Server } from './server.ts';

const SERVICE = '/api/service.php';
const RUNS = 3;
const RANKED = 100;

type Save = () => Promise<unknown>;
/** Gives one save after another to be timed. What it does between them is not timed. */
type Change = (server: Server, snapshot: Snapshot) => AsyncGenerator<Save> | Generator<Save>;

/** The final of the oldest (0) or the newest (-1) tournament with a result. */
function finalAt({ matches }: Snapshot, end: 0 | -1): SnapshotMatch {
  const played = matches
    .filter(({ result }) => result?.status === 'played')
    .sort((a, b) => a.date_time.localeCompare(b.date_time));
  const match = played.at(end);
  if (!match) throw new Error('The archive has no result.');
  const isFinal = ({ tourn_id, rndName }: SnapshotMatch): boolean =>
    tourn_id === match.tourn_id && rndName === 'Final';
  return played.find(isFinal) ?? match;
}

const posts = (path: string, bodyOf: (snapshot: Snapshot, run: number) => object): Change =>
  function* (server, snapshot) {
    for (let run = 0; ; run++) {
      const body = bodyOf(snapshot, run);
      yield () => server.call(path, body);
    }
  };

/** The draw comes last, since it adds a newer tournament. */
const EVERYDAY: Record<ChangeName, Change> = {
  async *result(server, snapshot) {
    const { id, result } = finalAt(snapshot, -1);
    for (;;) {
      await server.call(`${SERVICE}/matches/add`, { id, result: null });
      yield () => server.call(`${SERVICE}/matches/add`, { id, result });
    }
  },
  player: posts(`${SERVICE}/player/add`, () => ({ name: `Entrant ${randomUUID()}`, gender: 0 })),
  article: posts('/api/articles', () => ({ title: `Article ${randomUUID()}`, body: WRITE_UP })),
  venue: posts('/api/tournaments', (snapshot) => ({
    tourn_id: finalAt(snapshot, -1).tourn_id,
    venue: randomUUID(),
  })),
  about: posts('/api/site', () => ({ about: WRITE_UP + randomUUID() })),
  ranking: posts('/api/rankings', (snapshot, run) => {
    const { draw, date_time } = finalAt(snapshot, -1);
    const date = new Date(Date.parse(date_time.slice(0, 10)) + (run + 1) * 7 * 86_400_000);
    const entries = busiestPlayers(snapshot, draw, RANKED)
      .map((id_name, place) => ({ id_name, points: 100 * (RANKED - place) + randomInt(300) }))
      .sort((a, b) => b.points - a.points)
      .map((entry, place) => ({ ...entry, rank: place + 1 }));
    return { draw, date: date.toISOString().slice(0, 10), entries };
  }),
  height: posts(`${SERVICE}/player/add`, (snapshot, run) => {
    const id_name = finalAt(snapshot, -1).id_name_one;
    const { height_cm = 0 } = snapshot.players.find((each) => each.id_name === id_name) ?? {};
    return { id_name, height_cm: 160 + ((height_cm + run + 1) % 40) };
  }),
  draw: drawResults,
};

async function costOf(server: Server, save: Save): Promise<ChangeCost> {
  await server.untilLive();
  const stamp = join(server.dataDir, 'benchmark-stamp');
  writeFileSync(stamp, randomUUID());
  const ms = await millisecondsOf(() => save().then(() => server.untilLive()));
  // A file of the plain folder is linked anew only when its content changes.
  const written = await outputOf('find', [
    `${server.releaseFolder}/`,
    '-type',
    'f',
    '-cnewer',
    stamp,
  ]);
  return {
    ms,
    files: written.split('\n').filter((file) => file && !/\.(br|gz)$/.test(file)).length,
  };
}

export const describeCost = ({ ms, files }: ChangeCost): string =>
  `${duration(ms)} (${files} files)`;

/** The median of each change's runs. */
async function everydayCosts(server: Server): Promise<Figures['changes']> {
  const snapshot = await server.snapshot();
  const costs: Figures['changes'] = {};
  for (const [name, change] of Object.entries(EVERYDAY)) {
    const runs: ChangeCost[] = [];
    for await (const save of change(server, snapshot)) {
      if (runs.push(await costOf(server, save)) === RUNS) break;
    }
    console.log(`${name}, until live: ${runs.map(describeCost).join(', ')}`);
    costs[name as ChangeName] = runs.sort((a, b) => a.ms - b.ms)[RUNS >> 1];
  }
  return costs;
}

export async function changes({ server }: Setting): Promise<Figures> {
  return { changes: await everydayCosts(server) };
}

export async function smallChanges({ small }: Setting): Promise<Figures> {
  const server = await small();
  try {
    return { smallChanges: await everydayCosts(server) };
  } finally {
    await server.stop();
  }
}

/** Gives the oldest final to its loser, which moves both ratings and so the forecasts that follow. */
export async function oldest({ server }: Setting): Promise<Figures> {
  const { id, result, id_name_one: one, id_name_two: two } = finalAt(await server.snapshot(), 0);
  const reversed = { ...result, winner: result?.winner === one ? two : one };
  const cost = await costOf(server, () =>
    server.call(`${SERVICE}/matches/add`, { id, result: reversed }),
  );
  console.log(`The oldest final reversed, until live: ${describeCost(cost)}`);
  return { oldestCorrection: cost };
}
