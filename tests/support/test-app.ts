import { onTestFinished } from 'vitest';
import type { PublishStatus } from '../../src/api/records/publishing.ts';
import { ApiError } from '../../src/api/errors.ts';
import { LiveFiles } from '../../src/publish/store/live-files.ts';
import { createApp } from '../../src/server/app.ts';
import { openStore } from '../../src/server/db/open-store.ts';
import { folderWith } from './files.ts';
import { TEST_OWNER_KEY } from './owner-api.ts';

export const SERVICE = '/api/service.php';
export const PSERVICE = '/api/pservice.php';
export const SITE_URL = 'https://previews.example';
export const START = '2030-05-01T09:00:00.000Z';

export const ANN_V_BEA = {
  tourn_id: 1,
  rndName: 'Final',
  id_name_one: 'ann-one',
  id_name_two: 'bea-two',
};
export const ANN_WINS = { winner: 'ann-one', score: '11-8, 9-11, 11-4, 11-6' };

const unreachable = () => Promise.reject(new ApiError('unavailable', 'No wiki can be reached.'));
/** The app's own client would call Wikipedia, which no test may do. */
const NO_WIKI = { article: unreachable, json: unreachable, bytes: unreachable };

export type Reply = { status: number; headers: Headers; body: any };
export type TestApp = ReturnType<typeof testApp>;

/** What a refusal says, in a shape that is short to compare. */
export const refusalOf = ({ status, body }: Reply) => [status, body.error?.field];

function publisherAtRest() {
  const status: PublishStatus = {
    state: 'live',
    error: null,
    saved_revision: 0,
    live_revision: 0,
    published_at: START,
  };
  return {
    status: () => status,
    rebuild: () => void (status.state = 'building'),
    isServing: () => true,
    liveFiles: new LiveFiles(),
    releases: async () => [],
    renderDraft: () => Promise.reject(new Error('Only a real server renders pages.')),
    rollBack: async () => void (status.state = 'held'),
    resume: () => void (status.state = 'building'),
  };
}

/** A fresh API on a real database, with a clock that the test moves. It lasts as long as the test. */
export function testApp({ dataDir = folderWith(), ...options }: Record<string, any> = {}) {
  let now = new Date(START);
  const clock = () => now;
  const store = openStore({ dataDir, clock });
  onTestFinished(() => store.close());
  const app = createApp({
    store,
    clock,
    siteUrl: () => SITE_URL,
    wiki: NO_WIKI,
    fetchPicture: () => Promise.reject(new ApiError('unavailable', 'No host can be reached.')),
    ownerKey: TEST_OWNER_KEY,
    publishing: publisherAtRest(),
    ...options,
  });

  function caller(headers: Record<string, string> = {}, remoteAddress = '192.0.2.1') {
    /** Text, bytes and streams go as they are; anything else goes as JSON. */
    async function send(method: string, path: string, sent?: any): Promise<Reply> {
      const isRaw = typeof sent === 'string' || sent instanceof Uint8Array || sent?.getReader;
      const init = { method, headers, body: isRaw ? sent : JSON.stringify(sent), duplex: 'half' };
      const response = await app.request(path, init, { incoming: { socket: { remoteAddress } } });
      const text = await response.text();
      const isPlain = response.headers.get('content-type')?.startsWith('text/plain');
      const body = isPlain ? text : text && JSON.parse(text);
      return { status: response.status, headers: response.headers, body };
    }
    const post = (path: string, body?: unknown) => send('POST', path, body);
    return {
      send,
      post,
      get: (path: string) => send('GET', path),
      read: async (path: string) => (await send('GET', path)).body,
      savePlayer: (player: unknown) => post(`${SERVICE}/player/add/`, player),
      saveTournament: (tournament: unknown) => post('/api/tournaments', tournament),
      saveMatch: (match: unknown) => post(`${SERVICE}/matches/add/`, match),
      saveStatements: (match_id: number, statements: object[]) =>
        post(`${SERVICE}/statements/add/`, { match_id, statements }),
    };
  }

  const owner = caller({ authorization: `Bearer ${TEST_OWNER_KEY}` });
  return {
    app,
    store,
    dataDir,
    caller,
    owner,
    visitor: caller(),
    setClock: (instant: string) => void (now = new Date(instant)),
    wait: (seconds: number) => void (now = new Date(now.getTime() + seconds * 1000)),
    /** Adds Ann v Bea in the final of tournament 1, but for the fields given. */
    async addMatch(fields: object = {}) {
      const { status, body } = await owner.saveMatch({ ...ANN_V_BEA, ...fields });
      if (status !== 201) throw new Error(`Adding a match answered ${JSON.stringify(body)}`);
      return body;
    },
  };
}

/** A test app that holds tournament 1, a draw of 16, with three women and a man. */
export async function seededApp(options: Record<string, unknown> = {}): Promise<TestApp> {
  const api = testApp(options);
  await api.owner.saveTournament({
    name: 'Test Open',
    tFormat: '16',
    start_date: '2030-05-01',
    end_date: '2030-05-07',
  });
  for (const name of ['Ann One', 'Bea Two', 'Cat Three']) {
    await api.owner.savePlayer({ name, gender: 0, country: 'WAL' });
  }
  await api.owner.savePlayer({ name: 'Dan Four', gender: 1 });
  return api;
}
