import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listBackups } from '../../../src/server/backup/backup-folder.ts';
import { restoreBackup } from '../../../src/server/backup/restore-backup.ts';
import { ARTICLE } from '../../../src/views/articles/article.ts';
import { draftPage } from '../../../src/views/with-draft.ts';
import { recordsIn } from '../../support/backups.ts';
import { folderWith } from '../../support/files.ts';
import { plainPicture } from '../../support/pictures.ts';
import { SERVICE, SITE_URL, seededApp } from '../../support/test-app.ts';

/** The real view stands for the page, whose markup tests/e2e/private-link.spec.ts looks at. */
async function withDrafts() {
  const publishing = {
    status: () => ({ state: 'live' }),
    renderDraft: async (draft: any): Promise<string> =>
      JSON.stringify(draftPage(await api.visitor.read('/api/snapshot'), draft)),
  };
  const api = await seededApp({ publishing });
  async function addArticle(title: string, colour: string, text = '') {
    const file = await plainPicture(colour).png().toBuffer();
    const { picture, width, height } = (await api.owner.post('/api/pictures', file)).body;
    const body = `${text}\n\n[[picture ${picture} ${width}x${height} | | ]]`;
    const { id } = (await api.owner.post('/api/articles', { title, body, draft: true })).body;
    return { id, picture };
  }
  const match = await api.addMatch({ summary: 'Unseen words', draft: true });
  const other = await addArticle('Another draft', 'blue');
  const article = await addArticle('Shared draft', 'red', `[[match ${match.id}]]`);
  const share = async (kind: string, id: number): Promise<string> =>
    (await api.owner.post(`/api/private-links/${kind}/${id}`)).body.path;
  const statusOf = async (path: string) => (await api.app.request(path)).status;
  return { ...api, match, other, article, share, statusOf };
}

test('a link shows its own draft and pictures, and no other', async () => {
  const { app, store, match, other, article, share, statusOf } = await withDrafts();
  const revision = store.revision();
  const path = await share('article', article.id);
  expect(path).toMatch(/^\/api\/drafts\/[0-9a-f]{32}$/);
  expect([await share('article', article.id), store.revision()]).toEqual([path, revision]);

  const reply = await app.request(path);
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex, nofollow',
  });
  const page = await reply.text();
  expect(page).toContain('Shared draft');
  expect(page).toContain(`${path}/${article.picture}-960.webp`);
  expect(page).not.toMatch(/Another draft|Unseen|Ann One/);
  expect(await statusOf(`${path}/${article.picture}-960.webp`)).toBe(200);
  expect(await statusOf(`${path}/${other.picture}-960.webp`)).toBe(404);
  expect(await statusOf(`/api/pictures/${article.picture}-960.webp`)).toBe(404);

  const preview = await (await app.request(await share('match', match.id))).text();
  expect(preview).toMatch(/Ann One.*Unseen words/s);
  expect(preview).not.toMatch(/Shared draft|Another draft/);
});

test('withdrawing or trashing ends a link for good, and a new one differs', async () => {
  const { owner, match, article, share, statusOf } = await withDrafts();
  const first = await share('article', article.id);
  await owner.send('DELETE', `/api/private-links/article/${article.id}`);
  const [second, ofMatch] = [await share('article', article.id), await share('match', match.id)];
  expect([await statusOf(first), await statusOf(second)]).toEqual([404, 200]);
  expect(await statusOf(`${first}/${article.picture}-960.webp`)).toBe(404);

  await owner.send('DELETE', `/api/articles/${article.id}`);
  await owner.post(`/api/article-trash/${article.id}/restore`);
  await owner.get(`${SERVICE}/deleteMatch/${match.id}`);
  expect([await statusOf(second), await statusOf(ofMatch)]).toEqual([404, 404]);
  expect(await owner.read(`/api/private-links/article/${article.id}`)).toEqual({ path: null });
});

test('once published, it leads to the page that it showed', async () => {
  const { app, owner, article, share } = await withDrafts();
  const path = await share('article', article.id);
  const { file } = await (await app.request(path)).json();
  const { body } = await owner.post('/api/articles', { id: article.id, draft: false });
  expect((await app.request(path)).headers.get('location')).toBe(SITE_URL + body.url);
  expect(file).toBe(ARTICLE.pageOf(body).file);
  expect((await owner.post(`/api/private-links/article/${article.id}`)).status).toBe(409);
});

test('no snapshot, export or backup holds a link', async () => {
  const { app, owner, store, article, share } = await withDrafts();
  const token = (await share('article', article.id)).split('/').at(-1)!;
  expect(await (await app.request('/api/snapshot')).text()).not.toContain(token);
  const exported = JSON.stringify(await owner.read('/api/export/archive.json'));
  expect(exported).toContain('Shared draft');
  expect(exported).not.toContain(token);

  await owner.post('/api/backups');
  const restored = folderWith();
  const file = join(store.dataDir, 'backups', listBackups(store.dataDir)[0]!.name);
  await restoreBackup(restored, file, new Date());
  expect(recordsIn(restored).private_links).toEqual([]);
});
