import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { FollowedPage } from '../../../src/api/records/followed-page.ts';
import { restoreBackup } from '../../../src/server/backup/restore-backup.ts';
import { createWikiClient } from '../../../src/server/wiki/client.ts';
import { checkDuePages } from '../../../src/server/wiki/follow.ts';
import { folderWith } from '../../support/files.ts';
import { drawArticle } from '../../support/mediawiki.ts';
import { standIn } from '../../support/stand-in.ts';
import { SITE_URL, seededApp, testApp } from '../../support/test-app.ts';
import { group } from '../../support/wikitext.ts';

type Played = [string, string, string];
const WON = '11-8, 11-4, 11-6';
const ANN_BEA: Played = ['Ann One', 'Bea Two', WON];
const CAT_DEE: Played = ['Cat Three', 'Dee Four', '11-9, 9-11, 11-7, 11-9'];
const QUARTER = { rndName: 'Quarter Final' };

async function following(...rounds: Played[][]) {
  const page = { wikitext: drawArticle(...rounds), pause: 0, isLagging: false };
  const server = await standIn(({ url }, response) => {
    if (page.isLagging && url?.includes('maxlag=5'))
      return void response.end(JSON.stringify({ error: { code: 'maxlag' } }));
    if (page.pause) return void response.writeHead(429, { 'retry-after': page.pause }).end();
    const revisions = [{ slots: { main: { content: page.wikitext } } }];
    response.end(JSON.stringify({ query: { pages: [{ title: 'Test Open', revisions }] } }));
  });
  const newClient = () => createWikiClient({ siteUrl: () => SITE_URL, wikiUrl: server.url });
  const wiki = newClient();
  const api = await seededApp({ wiki });
  await api.owner.saveTournament({ tourn_id: 1, tFormat: '8' });
  const address = `${server.url}/wiki/Test_Open`;
  const follow = () => api.owner.post('/api/following', { tourn_id: 1, address });
  const { id } = (await follow()).body;
  const review = async (): Promise<FollowedPage> =>
    (await api.owner.read('/api/tournaments/1/following'))[0];
  const send = (action: string, { results }: Pick<FollowedPage, 'results'>, more = {}) =>
    api.owner.post(`/api/following/${id}/${action}`, {
      results: results.map(({ result }) => result),
      ...more,
    });
  return {
    ...api,
    ...{ page, server, wiki, newClient, address, follow, review, send },
    check: () => api.owner.post(`/api/following/${id}/check`),
    standings: async () =>
      (await review()).results.map(({ standing, remarks }) => [standing, ...remarks].join(': ')),
    results: () => api.store.matches.all().flatMap(({ result }) => result ?? []),
  };
}

test('nothing is saved until it is confirmed, and then it can be undone', async () => {
  const api = await following([ANN_BEA, CAT_DEE]);
  const revision = api.store.revision();
  await api.check();
  expect(await api.standings()).toEqual(['new', 'new: Dee Four is a new player.']);
  expect([api.store.revision(), api.results()]).toEqual([revision, []]);
  expect(api.store.players.get('dee-four')).toBeUndefined();

  const shown = await api.review();
  const { body } = await api.send('confirm', shown);
  expect(body.added).toBe(2);
  expect(api.store.matches.all()[0]).toMatchObject({ source_url: api.address, draft: false });
  expect(await api.standings()).toEqual([]);
  expect((await api.send('confirm', shown)).body).toMatchObject({ added: 0, unchanged: 2 });

  await api.owner.post(`/api/imports/${body.import_id}/undo`);
  expect(api.results()).toEqual([]);
  expect(await api.review()).toEqual(shown);
});

test('what is confirmed is what was shown, though the article has changed', async () => {
  const api = await following([ANN_BEA]);
  const shown = await api.review();
  api.page.wikitext = drawArticle([['Bea Two', 'Ann One', WON], CAT_DEE]);
  await api.check();
  await api.send('confirm', shown);
  expect(api.results()).toMatchObject([{ winner: 'ann-one', score: WON }]);
  expect((await api.standings())[0]).toBe(
    `disputed: You have Ann One beating Bea Two (Quarter Final, ${WON}).`,
  );
});

test("a fixture takes the result, and keeps all that is the owner's", async () => {
  const api = await following([ANN_BEA]);
  const own = { seed_one: '5', summary: 'Words.', source_url: 'https://own.example/' };
  const { id } = await api.addMatch({ ...QUARTER, ...own });
  await api.send('confirm', await api.review());
  expect(api.store.matches.all()).toMatchObject([{ id, ...own, result: { score: WON } }]);
});

test.each<[string, object, string[]]>([
  ['the same result', { result: { winner: 'ann-one', score: WON } }, []],
  ['its count of games', { result: { winner: 'ann-one', score: '3-0' } }, []],
  ['its winner alone', { result: { winner: 'ann-one' } }, ['new']],
  ['another score', { result: { winner: 'ann-one', score: '11-1, 11-1, 11-1' } }, ['disputed']],
  ['another winner', { result: { winner: 'bea-two' } }, ['disputed']],
  ['a walkover', { result: { winner: 'ann-one', status: 'walkover' } }, ['disputed']],
  ['it as cancelled', { schedule: 'cancelled' }, ['disputed']],
  ['another opponent', { id_name_two: 'cat-three' }, ['disputed']],
  ['the pair in another round', { rndName: 'Final' }, ['disputed']],
  ['the loser playing on', { rndName: 'Semi Final', id_name_one: 'cat-three' }, ['disputed']],
])('an owner who has entered %s keeps it', async (_, fields, standings) => {
  const api = await following([ANN_BEA]);
  const shown = await api.review();
  await api.addMatch({ ...QUARTER, ...fields });
  const before = api.store.matches.all();
  expect((await api.review()).results.map(({ standing }) => standing)).toEqual(standings);

  const { status } = await api.send('confirm', shown);
  expect(status).toBe(standings[0] === 'disputed' ? 409 : 200);
  if (standings[0] === 'new') expect(api.results()).toMatchObject([{ score: WON }]);
  else expect(api.store.matches.all()).toEqual(before);
});

test('a player whom the owner has losing does not win a later round', async () => {
  const api = await following([ANN_BEA, CAT_DEE], [['Ann One', 'Cat Three', WON]]);
  await api.addMatch({ ...QUARTER, result: { winner: 'bea-two' } });
  const { results } = await api.review();
  expect(results.map(({ standing }) => standing)).toEqual(['disputed', 'new', 'disputed']);
});

test('a group match is offered in the round that the owner has it in', async () => {
  const api = await following([ANN_BEA]);
  await api.owner.saveTournament({ tourn_id: 1, tFormat: '508' });
  const { id } = await api.addMatch({ rndName: 'Round 2' });
  const players = ['Ann One', 'Bea Two', 'Cat Three', 'Dee Four'];
  api.page.wikitext = `==Women==\n${group('Group A', players, { '1v2': '2–0', '3v4': '2–1' })}`;
  await api.check();
  await api.send('confirm', await api.review());
  expect(api.store.matches.all()).toMatchObject([
    { id, rndName: 'Round 2', result: { score: '2-0' } },
    { rndName: 'Round 2', result: { score: '2-1' } },
  ]);
});

test('confirmed winners advance in a stored draw, and undoing takes them back', async () => {
  const api = await following([ANN_BEA, CAT_DEE]);
  await api.owner.savePlayer({ name: 'Dee Four', gender: 0 });
  const players = ['ann-one', 'bea-two', 'cat-three', 'dee-four'].map((id_name) => ({ id_name }));
  const places = [...players, null, null, null, null];
  await api.owner.post('/api/draws', { tourn_id: 1, draw: 'women', places });
  const rounds = () => api.store.matches.all().map(({ rndName }) => rndName);
  const { body } = await api.send('confirm', await api.review());
  expect(rounds()).toEqual(['Quarter Final', 'Quarter Final', 'Semi Final']);
  await api.owner.post(`/api/imports/${body.import_id}/undo`);
  expect([rounds(), api.results()]).toEqual([['Quarter Final', 'Quarter Final'], []]);
});

test('a deleted match stays deleted, and a row that is refused hides no other', async () => {
  const api = await following([ANN_BEA, CAT_DEE, ['Eve Five', 'Fay Six', WON]]);
  const { id } = await api.addMatch(QUARTER);
  await api.owner.get(`/api/service.php/deleteMatch/${id}`);
  for (const id_name of ['eve-a', 'eve-b']) {
    await api.owner.savePlayer({ id_name, name: 'Eve Five', gender: 0 });
  }
  expect(await api.standings()).toEqual([
    expect.stringMatching(/^disputed.* is in the trash/),
    expect.stringMatching(/^new/),
    expect.stringMatching(/^disputed.*Who is "Eve Five"/),
  ]);
});

test('a dismissal outlasts checks and a restart, until the article corrects the result', async () => {
  const api = await following([ANN_BEA]);
  const shown = await api.review();
  await api.send('dismiss', shown);
  await api.check();
  await api.follow();
  const restarted = testApp({ dataDir: api.dataDir });
  expect(await restarted.owner.read('/api/tournaments/1/following')).toMatchObject([
    { results: [{ standing: 'dismissed' }] },
  ]);
  expect((await api.send('confirm', shown)).status).toBe(409);

  await api.send('dismiss', shown, { is_dismissed: false });
  expect(await api.standings()).toEqual(['new']);
  await api.send('dismiss', shown);
  api.page.wikitext = drawArticle([['Ann One', 'Bea Two', '11-8, 11-4, 11-7']]);
  await api.check();
  expect(await api.standings()).toEqual(['new']);
});

test('a backup holds the review as it stood', async () => {
  const api = await following([ANN_BEA]);
  await api.send('dismiss', await api.review());
  const { name } = (await api.owner.post('/api/backups')).body;
  const dataDir = folderWith();
  await restoreBackup(dataDir, join(api.dataDir, 'backups', name), new Date());
  const restored = await testApp({ dataDir }).owner.read('/api/tournaments/1/following');
  expect(restored).toEqual([await api.review()]);
});

test('an article is checked every ten minutes, and only while its tournament is on', async () => {
  const api = await following([ANN_BEA]);
  const checksAt = async (instant: string) => {
    const before = api.server.requests.length;
    api.setClock(instant);
    await checkDuePages(api);
    return api.server.requests.length - before;
  };
  expect(await checksAt('2030-05-01T09:09:00Z')).toBe(0);
  expect(await checksAt('2030-05-01T09:10:00Z')).toBe(1);
  expect(await checksAt('2030-05-01T09:11:00Z')).toBe(0);
  expect(await checksAt('2030-05-09T23:00:00Z')).toBe(1);
  expect(await checksAt('2030-05-10T00:00:00Z')).toBe(0);
  await api.owner.saveTournament({ tourn_id: 1, start_date: '2030-06-01', end_date: '2030-06-07' });
  expect(await checksAt('2030-05-31T12:00:00Z')).toBe(0);
});

test('a failure is shown beside the last results, and a pause outlasts a restart', async () => {
  const api = await following([ANN_BEA]);
  api.page.wikitext = 'Blanked';
  expect((await api.check()).body).toMatchObject({
    failure: expect.stringMatching(/^The article has no bracket/),
    results: [{ standing: 'new' }],
  });
  Object.assign(api.page, { wikitext: drawArticle([ANN_BEA]), pause: 3600 });
  expect((await api.check()).body.failure).toContain('Try in 60 minutes');

  api.page.pause = 0;
  const restarted = { store: api.store, wiki: api.newClient() };
  api.wait(3599);
  await checkDuePages(restarted);
  expect((await api.review()).failure).not.toBeNull();
  api.wait(1);
  await checkDuePages(restarted);
  expect((await api.review()).failure).toBeNull();
});

test('following ends with its tournament, and an article with no draw is not followed', async () => {
  const api = await following([ANN_BEA]);
  api.page.wikitext = 'Prose';
  expect((await api.follow()).body.error.message).toMatch(/^The article has no bracket/);
  await api.owner.send('DELETE', '/api/tournaments/1');
  expect((await api.check()).status).toBe(404);
});

test('only a poll gives way to a wiki that lags, and then nothing is sent for a while', async () => {
  const api = await following([ANN_BEA]);
  api.page.isLagging = true;
  expect((await api.check()).body.failure).toBeNull();
  api.wait(600);
  await checkDuePages(api);
  expect((await api.review()).failure).toContain('is busy');
  const asked = api.server.requests.length;
  await api.check();
  expect(api.server.requests).toHaveLength(asked);
});

const TWO_ROUNDS: Played[][] = [[ANN_BEA, CAT_DEE], [['Ann One', 'Cat Three', WON]]];

test('two rounds that are confirmed at once both have the draw’s seeds', async () => {
  const api = await following(...TWO_ROUNDS);
  await api.owner.savePlayer({ name: 'Dee Four', gender: 0 });
  const seeded = [
    { id_name: 'ann-one', seed: '1' },
    { id_name: 'bea-two' },
    { id_name: 'cat-three', seed: '4' },
    { id_name: 'dee-four' },
  ];
  await api.owner.post('/api/draws', {
    tourn_id: 1,
    draw: 'women',
    places: [...seeded, null, null, null, null],
  });
  await api.send('confirm', await api.review());
  expect(api.store.matches.all().filter(({ rndName }) => rndName === 'Semi Final')).toMatchObject([
    { seed_one: '1', seed_two: '4', result: { winner: 'ann-one' } },
  ]);
});

test('a result that rests on a dismissed one says so, until the owner has that winner', async () => {
  const api = await following(...TWO_ROUNDS);
  await api.send('dismiss', { results: (await api.review()).results.slice(0, 1) });
  expect((await api.standings()).slice(1)).toEqual([
    'new: Dee Four is a new player.',
    'new: This rests on Ann One beating Bea Two, which you dismissed.',
  ]);
  await api.addMatch({ ...QUARTER, result: { winner: 'ann-one', score: '11-1, 11-1, 11-1' } });
  expect((await api.standings()).at(-1)).toBe('new');
});
