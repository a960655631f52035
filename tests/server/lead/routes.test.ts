import { expect, test, vi } from 'vitest';
import { endLapsedLead, startClockWork } from '../../../src/server/clock-work.ts';
import { homeView } from '../../../src/views/home/home.ts';
import { toSite } from '../../../src/views/site.ts';
import { seededApp, testApp } from '../../support/test-app.ts';

async function withArticles(...articles: object[]) {
  const api = await seededApp();
  const { owner, visitor, store } = api;
  for (const [index, more] of articles.entries())
    await owner.post('/api/articles', { title: `Piece ${index + 1}`, body: 'Words.', ...more });
  const hoursOn = (hours: number) => new Date(+store.clock() + hours * 3_600_000).toISOString();
  return {
    ...api,
    hoursOn,
    choose: (id: number, hours = 2, kind = 'article') =>
      owner.post('/api/lead', { kind, id, until: hoursOn(hours) }),
    sent: async () => (await visitor.read('/api/snapshot')).site.lead,
  };
}

test('one piece leads at a time, until it is ended', async () => {
  const { owner, visitor, choose, sent, addMatch } = await withArticles({}, {});
  const { id } = await addMatch({ headline: 'A test', summary: 'Words.' });
  await choose(id, 2, 'match');
  expect((await owner.read('/api/lead')).lead).toMatchObject({ kind: 'match', title: 'A test' });
  await choose(1);
  const { front } = homeView(toSite(await visitor.read('/api/snapshot')));
  expect(front.hidden).toMatchObject({ leadArticle: { title: 'Piece 1' }, leadMatch: null });
  await owner.send('DELETE', '/api/lead');
  expect([await sent(), await owner.read('/api/lead')]).toEqual([undefined, { lead: null }]);
});

test('it lapses by a write at its moment, or on starting after it', async () => {
  const { store, choose, sent, wait } = await withArticles({});
  await choose(1);
  const revision = store.revision();
  wait(7199);
  await endLapsedLead(store);
  expect([(await sent()).id, store.revision()]).toEqual([1, revision]);
  wait(1);
  await endLapsedLead(store);
  expect([await sent(), store.revision()]).toEqual([undefined, revision + 1]);

  await choose(1);
  wait(86_400);
  startClockWork(store)();
  await vi.waitFor(async () => expect(await sent()).toBeUndefined());
});

test('visitors learn nothing of a chosen piece while it is a draft or in the trash', async () => {
  const { owner, choose, sent, addMatch } = await withArticles({ draft: true });
  expect((await choose(1)).body.lead.is_published).toBe(false);
  expect(await sent()).toBeUndefined();
  await owner.post('/api/articles', { id: 1, draft: false });
  expect((await sent()).id).toBe(1);
  await owner.send('DELETE', '/api/articles/1');
  expect([await sent(), await owner.read('/api/lead')]).toEqual([undefined, { lead: null }]);
  await owner.post('/api/article-trash/1/restore');
  expect((await sent()).id).toBe(1);
  await choose((await addMatch({ draft: true })).id, 2, 'match');
  expect(await sent()).toBeUndefined();
});

test('a time that is past, or before the piece goes out, is refused and the lead stays', async () => {
  const { owner, choose, sent, hoursOn } = await withArticles({}, {});
  await owner.post('/api/articles', { id: 2, publish_at: hoursOn(5) });
  await choose(1);
  expect((await choose(1, -1)).body.error.message).toContain('still to come');
  expect((await choose(2, 4)).body.error.message).toContain('before it is published');
  expect((await choose(9)).status).toBe(404);
  expect((await sent()).id).toBe(1);
});

test('the JSON export carries it to the piece’s new id, and an undo takes it back', async () => {
  const { owner, choose } = await withArticles({});
  await choose(1);
  const other = testApp();
  await other.owner.post('/api/articles', { title: 'Here first', body: 'Words.', draft: true });
  await other.owner.post(
    '/api/import',
    JSON.stringify(await owner.read('/api/export/archive.json')),
  );
  expect((await other.owner.read('/api/lead')).lead).toMatchObject({ id: 2, title: 'Piece 1' });
  await other.owner.post('/api/imports/1/undo');
  expect(await other.owner.read('/api/lead')).toEqual({ lead: null });
  expect(await other.owner.read('/api/articles')).toHaveLength(1);
});
