import { randomUUID } from 'node:crypto';
import type { MatchRecord } from '../../../src/api/records/match.ts';
import type { PlayerRecord } from '../../../src/api/records/player.ts';
import { genderOfDraw } from '../../../src/api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../src/api/records/tournament.ts';
import type { Snapshot } from '../../../src/api/records/snapshot.ts';
import type { Server } from './server.ts';

const SERVICE = '/api/service.php';
const PLACES = 128;

export function busiestPlayers({ matches }: Snapshot, draw: string, most: number): string[] {
  const appearances = matches
    .filter((match) => match.draw === draw)
    .flatMap(({ id_name_one, id_name_two }) => [id_name_one, id_name_two]);
  return [...Map.groupBy(appearances, (idName) => idName)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, most)
    .map(([idName]) => idName);
}

/** The archive's busiest players, whose facts cost the most, in a tournament later than all others. */
async function enterDraw(server: Server, snapshot: Snapshot): Promise<TournamentRecord> {
  const { matches, tournaments } = snapshot;
  const draw = matches[0]?.draw ?? 'men';
  const field = busiestPlayers(snapshot, draw, PLACES);
  while (field.length < PLACES) {
    const player = { name: `Entrant ${randomUUID()}`, gender: genderOfDraw(draw) };
    field.push((await server.call<PlayerRecord>(`${SERVICE}/player/add`, player)).id_name);
  }

  const year = Math.max(2000, ...tournaments.map(({ end_date }) => parseInt(end_date, 10))) + 1;
  const tournament = await server.call<TournamentRecord>('/api/tournaments', {
    name: `Benchmark Open ${year}`,
    tFormat: '128',
    start_date: `${year}-01-10`,
    end_date: `${year}-01-17`,
  });
  const places = field.map((id_name) => ({ id_name }));
  await server.call('/api/draws', { tourn_id: tournament.tourn_id, draw, places });
  await server.untilLive();
  return tournament;
}

/** Gives the second result of each two, which is the one that makes a fixture. */
export async function* drawResults(
  server: Server,
  snapshot: Snapshot,
): AsyncGenerator<() => Promise<unknown>> {
  const { tourn_id, url } = await enterDraw(server, snapshot);
  const fixtures = (): Promise<MatchRecord[]> => server.call(`${SERVICE}/getMatches/${tourn_id}`);
  for (const [index, match] of (await fixtures()).entries()) {
    const result = { winner: match.id_name_two, score: '11-8, 11-6, 11-4' };
    const save = (): Promise<unknown> =>
      server.call(`${SERVICE}/matches/add`, { id: match.id, result });
    if (index % 2 === 0) {
      await save().then(() => server.untilLive());
      continue;
    }
    const pageBefore = await server.read(url);
    yield save;

    const next = (await fixtures()).find(
      ({ rndName, id_name_two }) => rndName === 'Round 2' && id_name_two === result.winner,
    );
    if (!next) throw new Error(`The result of ${match.url} made no fixture.`);
    await server.read(next.url);
    if ((await server.read(url)) === pageBefore) throw new Error(`${url} did not change.`);
  }
}
