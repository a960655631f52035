import { expect, test } from 'vitest';
import { pathFault } from '../../../src/api/rules/former-paths.ts';
import { publishDueDrafts } from '../../../src/server/clock-work.ts';
import { matchesCsv } from '../../../src/server/intake/export/matches-csv.ts';
import { formerPathOf } from '../../../src/site/former-paths.ts';
import { FORWARDING_PAGE } from '../../../src/views/host/forwarding-pages.ts';
import { ROUTES } from '../../../src/views/routes.ts';
import { siteOf, win } from '../../support/archive.ts';
import { refusalOf, START, testApp } from '../../support/test-app.ts';

const OLD = { published_at: '2019-05-01T10:00:00.000Z', former_paths: ['/2019/notes/', '/?p=12'] };

function setUp() {
  const api = testApp();
  const save = (fields = {}) =>
    api.owner.post('/api/articles', { title: 'Notes', body: 'Words.', ...fields });
  return { ...api, save };
}

test('a save that leaves out the date and the old addresses keeps them', async () => {
  const { save } = setUp();
  const { id } = (await save({ ...OLD, published_at: '2019-05-01T11:00+01:00' })).body;
  expect((await save({ id, body: 'More.' })).body).toMatchObject(OLD);
  const cleared = (await save({ id, body: 'More.', former_paths: [], published_at: null })).body;
  expect([cleared.former_paths, cleared.published_at]).toEqual([undefined, OLD.published_at]);
});

test('an old date or address is no update, but new words are', async () => {
  const { save, wait } = setUp();
  expect((await save({ published_at: OLD.published_at })).body.updated_at).toBe(OLD.published_at);
  const { id } = (await save()).body;
  expect((await save({ id, ...OLD })).body.updated_at).toBe(OLD.published_at);
  await save({ id, body: 'More.' });
  wait(60);
  expect((await save({ id, body: 'More.', former_paths: [] })).body.updated_at).toBe(START);
});

test.each(['2030-05-01T09:00:01Z', '0219-05-01T09:00:00Z', 'May'])(
  'the date %s is refused',
  async (published_at) => {
    expect(refusalOf(await setUp().save({ published_at }))).toEqual([400, 'published_at']);
  },
);

test('a draft shows visitors nothing, and goes out with its old date unless that is cleared', async () => {
  const { save, visitor, store, wait } = setUp();
  const { id } = (await save({ ...OLD, publish_at: '2030-05-01T09:01:00Z' })).body;
  expect(JSON.stringify(await visitor.read('/api/snapshot'))).not.toContain('/2019/notes');
  const other = (await save({ published_at: OLD.published_at, draft: true })).body;
  expect((await save({ id: other.id, draft: false, published_at: null })).body).toMatchObject({
    published_at: START,
  });
  wait(60);
  await publishDueDrafts(store);
  expect(await visitor.read(`/api/articles/${id}`)).toMatchObject(OLD);
});

test('a path is kept readable, once, and without what tracks a reader', async () => {
  const former_paths = ['/caf%C3%A9/?utm_source=x#top', '/Café', '/a/index.html', '/?x=1&p=7', ' '];
  expect((await setUp().save({ former_paths })).body.former_paths).toEqual([
    '/café/',
    '/a/',
    '/?p=7',
  ]);
  expect(['https://old.example/a/?ref=x', 'http://old.example?p=7'].map(formerPathOf)).toEqual([
    '/a/',
    '/?p=7',
  ]);
});

test.each([
  ...['/', '/?utm=1', '/About/', '/about.html', '/about/index.html/', '/about?p=1', '/feed/'],
  ...['/api/articles', '/admin/x', '/s/', '/articles/9/x', '/_headers', '/404.html'],
  ...['https://other.example/a', '//other.example/a', '/\\other.example', 'a', 'javascript:a'],
  ...['/a/../b', '/a/%2e%2e/b', '/.well-known/a', '/a%0D%0Ab: c', '/a\n/* /b', '/a%3Fb', '/%zz'],
  `/${'a'.repeat(500)}`,
])('the path %j is refused, and nothing is saved', async (path) => {
  const { save, store } = setUp();
  expect(refusalOf(await save({ former_paths: [path] }))).toEqual([400, 'former_paths']);
  expect(store.articles.all()).toEqual([]);
});

test('no article can have the address of any kind of page of ours', () => {
  const site = siteOf([win('Final', 'ann', 'bea')]);
  const paths = ROUTES.filter((route) => route !== FORWARDING_PAGE).flatMap((route) => [
    ...route.addresses(site),
    ...(route.pattern.startsWith('/[') ? [] : [route.pattern.replace(/\[\w+\]/g, '2')]),
  ]);
  expect(paths.filter((path) => !pathFault(path))).toEqual([]);
  expect(['/rankings/may', '/articles/notes', '/tournaments/open/'].flatMap(pathFault)).toEqual([
    null,
    null,
    null,
  ]);
});

test('a path stays its article’s in the trash, and comes back with it', async () => {
  const { save, owner } = setUp();
  const { id } = (await save(OLD)).body;
  const take = async () => (await save({ former_paths: ['/2019/Notes'] })).body.error.message;
  expect(await take()).toContain('already belongs to “Notes”.');
  await owner.send('DELETE', `/api/articles/${id}`);
  expect(await take()).toContain('which is in the trash');
  expect((await owner.post(`/api/article-trash/${id}/restore`)).body).toMatchObject(OLD);
  expect((await save({ former_paths: ['/?p=1', '/notes'] })).status).toBe(201);
});

test.each(['CSV', 'JSON'])('both travel in a %s export, which can be undone', async (kind) => {
  const { save, store, owner } = setUp();
  const { id } = (await save(OLD)).body;
  const file =
    kind === 'CSV'
      ? [...matchesCsv(store)].join('')
      : JSON.stringify(await owner.read('/api/export/archive.json'));
  const other = setUp();
  await other.owner.post('/api/import', file);
  expect(other.store.articles.all()).toMatchObject([OLD]);
  const [entry] = await other.owner.read('/api/imports');
  await other.owner.post(`/api/imports/${entry.id}/undo`);
  expect(other.store.articles.withFormerPath('/?p=12')).toEqual([]);

  await other.save({ title: 'Other', former_paths: ['/?p=12'] });
  const { problems } = (await other.owner.post('/api/import', file)).body;
  expect(problems[0].message).toContain('already belongs to “Other”');
  expect(other.store.articles.all().at(-1).former_paths).toEqual(['/2019/notes/']);

  await save({ id, published_at: '2018-01-01T00:00:00Z' });
  await owner.post('/api/import', file);
  expect(store.articles.all()).toHaveLength(1);
});
