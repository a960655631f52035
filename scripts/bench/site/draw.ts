import { randomUUID } from 'node:crypto';
import type { MatchRecord } from '../../../src/api/records/match.ts';
import type { PlayerRecord } from '../../../src/api/records/player.ts';
import { genderOfDraw } from '../../../src/api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../src/api/records/tournament.ts';
import type { Figures, Setting } from './figures.ts';
import { duration, percentile } from './measure.ts';
import type { Server } from './server.ts';

const SERVICE = '/api/service.php';
const PLACES = 128;
const TIMED_RESULTS = 8;

/** The archive's busiest players, whose facts cost the most, in a tournament later than all others. */
async function enterDraw(server: Server): Promise<TournamentRecord> {
  const { matches, tournaments } = await server.snapshot();
  const draw = matches[0]?.draw ?? 'men';
  const appearances = matches
    .filter((match) => match.draw === draw)
    .flatMap(({ id_name_one, id_name_two }) => [id_name_one, id_name_two]);
  const field = [...Map.groupBy(appearances, (idName) => idName)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, PLACES)
    .map(([idName]) => idName);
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

/** Times the second result of each two, which is the one that makes a fixture. */
export async function drawResults({ server }: Setting): Promise<Figures> {
  const { tourn_id, url } = await enterDraw(server);
  const fixtures = (): Promise<MatchRecord[]> => server.call(`${SERVICE}/getMatches/${tourn_id}`);
  const delays: number[] = [];
  for (const [index, match] of (await fixtures()).slice(0, 2 * TIMED_RESULTS).entries()) {
    const pageBefore = await server.read(url);
    const result = { winner: match.id_name_two, score: '11-8, 11-6, 11-4' };
    const start = performance.now();
    await server.call(`${SERVICE}/matches/add`, { id: match.id, result });
    await server.untilLive();
    if (index % 2 === 0) continue;
    delays.push(performance.now() - start);

    const next = (await fixtures()).find(
      ({ rndName, id_name_two }) => rndName === 'Round 2' && id_name_two === result.winner,
    );
    if (!next) throw new Error(`The result of ${match.url} made no fixture.`);
    await server.read(next.url);
    if ((await server.read(url)) === pageBefore) throw new Error(`${url} did not change.`);
  }
  const slowest = Math.max(...delays);
  console.log(
    `${delays.length} results in a draw of ${PLACES}, until live: ` +
      `p50 ${duration(percentile(delays, 50))}, the slowest ${duration(slowest)}`,
  );
  return { drawResult: slowest };
}
