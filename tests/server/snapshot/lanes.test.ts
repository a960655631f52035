import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inWorker } from '../../../src/server/in-worker.ts';
import { ownSnapshotUrl } from '../../../src/server/snapshot/queues.ts';
import { fetchSnapshot } from '../../../src/views/fetch-snapshot.ts';
import { testApp } from '../../support/test-app.ts';
import { savePlayer } from '../../../src/server/players/save.ts';

vi.mock('../../../src/server/in-worker.ts');

const commandKey = 'key-of-this-server';

/** Every early revision is far behind, and a long reply is made only when the test says so. */
function busyApp() {
  const api = testApp({ commandKey });
  const add = (name: string) => savePlayer(api.store, { name, gender: 0 });
  api.store.transaction(() => add('Bea Two'));
  while (api.store.revision() < 40) api.store.transaction(() => api.store.changes.raise());
  api.store.transaction(() => Array.from({ length: 201 }, (_, n) => add(`Ann Number${n}`)));
  const jobs: { since?: number; finish(): void }[] = [];
  vi.mocked(inWorker).mockImplementation((_caller, _name, { since }: { since?: number }) => {
    const bytes = Buffer.from(JSON.stringify({ since }));
    return new Promise((resolve) => jobs.push({ since, finish: () => resolve(bytes) }));
  });
  const ask = (since: number, signal?: AbortSignal) =>
    api.app.request(`/api/snapshot?since=${since}`, { signal });
  return { ...api, jobs, ask, started: () => jobs.map(({ since }) => since) };
}

async function letAllArrive(): Promise<void> {
  for (let turn = 0; turn < 50; turn++) await nextTurn();
}

test('the renderer, a build and the owner are answered while visitors still wait', async () => {
  const { app, owner, jobs, ask, started } = busyApp();
  for (const since of [1, 2, 3]) void ask(since);
  void app.request('/api/snapshot?since=4&queue=guess');
  await letAllArrive();
  vi.stubEnv('SNAPSHOT_URL', ownSnapshotUrl('http://localhost', commandKey));
  vi.stubGlobal('fetch', async (url: string) => app.request(url));
  onTestFinished(() => void vi.unstubAllEnvs().unstubAllGlobals());

  const replies = [fetchSnapshot(9), fetchSnapshot(), owner.read('/api/snapshot?since=9')];
  await letAllArrive();
  expect(started()).toEqual([1, 9, undefined, 9]);
  for (const job of jobs.slice(1)) job.finish();
  expect(await Promise.all(replies)).toEqual([{ since: 9 }, {}, { since: 9 }]);
});

test('abandoned calls are dropped, but not a reply that another caller shares', async () => {
  const { jobs, ask, started } = busyApp();
  const leaving = new AbortController();
  for (let since = 1; since <= 30; since++) void ask(since, leaving.signal);
  const staying = [ask(5), ask(5)];
  await letAllArrive();
  leaving.abort();
  jobs[0]!.finish();
  await letAllArrive();
  jobs[1]!.finish();
  for (const reply of staying) expect(await (await reply).json()).toEqual({ since: 5 });
  await letAllArrive();
  expect(started()).toEqual([1, 5]);
});

test('past eight waiting a visitor is told to come back, and there is room once they hang up', async () => {
  const { jobs, ask, started } = busyApp();
  const leaving = new AbortController();
  for (let since = 1; since <= 9; since++) void ask(since, leaving.signal);
  const refused = await ask(10);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '10']);
  leaving.abort();
  void ask(10);
  await letAllArrive();
  jobs[0]!.finish();
  await letAllArrive();
  expect(started()).toEqual([1, 10]);
});
