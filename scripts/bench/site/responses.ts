import type { SnapshotMatch } from '../../../src/api/records/snapshot.ts';
import type { Figures, Setting } from './figures.ts';
import { duration, millisecondsOf, percentile, sample } from './measure.ts';
import { saveWriteUp } from './saves.ts';

const REQUESTS = 300;
const RESTARTS = 3;
const ID_FOR = {
  getMatch: 'id',
  getMatches: 'tourn_id',
  getMatchStatements: 'id',
} satisfies Record<string, keyof SnapshotMatch>;

export async function api({ server }: Setting): Promise<Figures> {
  const matches = sample((await server.snapshot()).matches, REQUESTS);
  const apiP95: Record<string, number> = {};
  for (const [call, field] of Object.entries(ID_FOR)) {
    const times: number[] = [];
    for (const match of matches) {
      times.push(
        await millisecondsOf(() => server.read(`/api/service.php/${call}/${match[field]}`)),
      );
    }
    apiP95[call] = percentile(times, 95);
    const spread = [50, 95, 100].map((at) => `p${at} ${duration(percentile(times, at))}`);
    console.log(`${call}: ${spread.join(', ')}`);
  }
  return { apiP95 };
}

export async function restart({ server }: Setting): Promise<Figures> {
  const times: number[] = [];
  const saves: number[] = [];
  for (const match of sample((await server.snapshot()).matches, RESTARTS)) {
    await server.stop();
    times.push(await millisecondsOf(() => server.start().then(() => server.read(match.url))));
    saves.push((await saveWriteUp(server, match)).served);
  }
  console.log(`Restart until a page is served: ${times.map(duration).join(', ')}`);
  console.log(`A save straight after, until it is served: ${saves.map(duration).join(', ')}`);
  return { restart: Math.max(...times), saveAfterRestart: Math.max(...saves) };
}
