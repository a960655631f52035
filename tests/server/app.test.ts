import { describe, expect, test } from 'vitest';
import { CALLS } from '../../src/api/calls.ts';
import {
  ANN_V_BEA,
  ANN_WINS,
  PSERVICE,
  SERVICE,
  SITE_URL,
  seededApp,
  testApp,
} from '../support/test-app.ts';

// Spelt out, not read from the route table, since outside programs rely on these very paths.
const CONTRACT: [keyof typeof CALLS, 'anyone' | 'owner', string, string, unknown?][] = [
  ['getPlayers', 'anyone', 'GET', `${SERVICE}/getPlayers`],
  ['getTournaments', 'anyone', 'GET', `${SERVICE}/getTournaments`],
  ['getMatches', 'anyone', 'GET', `${SERVICE}/getMatches/1`],
  ['getMatch', 'anyone', 'GET', `${SERVICE}/getMatch/1`],
  ['deleteMatch', 'owner', 'GET', `${SERVICE}/deleteMatch/1`],
  ['saveMatch', 'owner', 'POST', `${SERVICE}/matches/add`, { ...ANN_V_BEA, rndName: 'Round 1' }],
  ['checkPlayers', 'anyone', 'GET', `${SERVICE}/matches/checkPlayers/ann-one/Bea%20Two`],
  ['savePlayer', 'owner', 'POST', `${SERVICE}/player/add`, { name: 'Eve Five', gender: 0 }],
  [
    'saveStatements',
    'owner',
    'POST',
    `${SERVICE}/statements/add`,
    { match_id: 1, statements: [{ text: 'Fit.' }] },
  ],
  ['getMatchStatements', 'anyone', 'GET', `${SERVICE}/getMatchStatements/1`],
  ['test', 'anyone', 'GET', `${PSERVICE}/test`],
  ['getUniqueLink', 'anyone', 'POST', `${PSERVICE}/getUniqueLinkViaUrl`, { urlAddress: SITE_URL }],
  [
    'addCorrection',
    'anyone',
    'POST',
    `${PSERVICE}/improStatement/add`,
    { match_id: 1, text: 'No.' },
  ],
  ['addError', 'anyone', 'POST', `${PSERVICE}/errorLog/add`, { message: 'Broken' }],
  ['getErrorLog', 'owner', 'GET', `${PSERVICE}/errorLog`],
  ['health', 'anyone', 'GET', '/api/health'],
  ['snapshot', 'anyone', 'GET', '/api/snapshot'],
  ['openApi', 'anyone', 'GET', '/api/openapi.json'],
  ['getSession', 'anyone', 'GET', '/api/session'],
  ['saveTournament', 'owner', 'POST', '/api/tournaments', { name: 'Cup', end_date: '2031-01-01' }],
  ['getSite', 'owner', 'GET', '/api/site'],
  ['saveSite', 'owner', 'POST', '/api/site', { byline: 'The desk' }],
  ['getCorrections', 'owner', 'GET', '/api/corrections'],
  ['getPublishStatus', 'owner', 'GET', '/api/publish'],
  ['rebuild', 'owner', 'POST', '/api/publish'],
];

describe.each(['', '/'])('with "%s" after the path', (slash) => {
  test.each(CONTRACT)('%s answers %s as its schema says', async (name, who, method, path, body) => {
    const api = await seededApp();
    await api.addMatch({ result: ANN_WINS, predictionString: '3-1 One' });
    const reply = await (who === 'owner' ? api.owner : api.visitor).send(
      method,
      path + slash,
      body,
    );
    expect([200, 201]).toContain(reply.status);
    expect(CALLS[name].output.parse(reply.body)).toEqual(reply.body);
  });
});

test.each([
  ...CONTRACT.filter(([, who]) => who === 'owner').map(([, , method, path]) => [method, path]),
  ['POST', '/api/import'],
  ['DELETE', '/api/corrections/1'],
  ['GET', `${SERVICE}/deleteMatch/nonsense`],
])('%s %s refuses a visitor before it looks at the input', async (method, path) => {
  const { visitor, caller } = testApp();
  for (const stranger of [visitor, caller({ authorization: 'Bearer wrong' })]) {
    const reply = await stranger.send(method, path, method === 'POST' ? '{not json' : undefined);
    expect([reply.status, reply.body.error.code]).toEqual([401, 'unauthorised']);
  }
});

test.each([
  '/api/nothing',
  `${SERVICE}/getMatch/9`,
  `${SERVICE}/getMatches/9`,
  `${SERVICE}/getMatchStatements/9`,
  `${SERVICE}/deleteMatch/9`,
])('%s is missing', async (path) => {
  const reply = await testApp().owner.get(path);
  expect([reply.status, reply.body.error.code]).toEqual([404, 'not_found']);
});

test('health waits for the first release', async () => {
  const reply = await testApp({
    publishing: { isServing: () => false, status: () => ({ state: 'building' }) },
  }).visitor.get('/api/health');
  expect([reply.status, reply.headers.get('retry-after')]).toEqual([503, '2']);
});

test('posting to publish starts a rebuild', async () => {
  const { owner } = testApp();
  expect((await owner.read('/api/publish')).state).toBe('live');
  expect((await owner.post('/api/publish')).body.state).toBe('building');
});

test('openapi.json describes every call, with its fields', async () => {
  const { paths } = await testApp().visitor.read('/api/openapi.json');
  const operations = Object.values<any>(paths).flatMap((methods) => Object.values<any>(methods));
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(
    Object.keys(CALLS).sort(),
  );
  const { schema } = paths[`${SERVICE}/matches/add`].post.requestBody.content['application/json'];
  expect(schema.properties.tourn_id.type).toBe('integer');
  expect(schema.required ?? []).toEqual([]);
});

test("only visitors' calls may cross origins", async () => {
  const { owner } = testApp();
  const allowed = async (path: string) =>
    (await owner.get(path)).headers.get('access-control-allow-origin');
  expect(await allowed(`${SERVICE}/getPlayers`)).toBe('*');
  expect(await allowed('/api/site')).toBeNull();
  expect(await allowed('/api/session')).toBeNull();
});

test('an import is read back at once, and a dry run saves nothing', async () => {
  const { owner, visitor } = await seededApp();
  const csv = 'player_one,player_two\nAnn One,Bea Two\n';
  const path = '/api/import/?tourn_id=1&round=Final';
  const dryRun = await owner.post(`${path}&dry_run=1`, csv);
  expect(dryRun.body).toMatchObject({ added: 1, problems: [] });
  expect((await visitor.read('/api/snapshot')).matches).toEqual([]);
  await owner.post(path, csv);
  expect((await visitor.read('/api/snapshot')).matches).toMatchObject([ANN_V_BEA]);
});
