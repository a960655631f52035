import { expect, test } from 'vitest';
import { exportBytes } from '../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { ANN_WINS, refusalOf, seededApp, SERVICE, SITE_URL } from '../../support/test-app.ts';
import type { TestApp } from '../../support/test-app.ts';

const TEXTS = {
  standfirst: 'A close one.',
  report: '[Ann](player:ann-one) was superb.\n\n[[match 1]]',
  video_url: 'https://vimeo.com/123',
};

async function reported() {
  const api = await seededApp();
  await api.addMatch({ result: ANN_WINS, ...TEXTS });
  return api;
}
const bring = ({ store }: TestApp, bytes: Uint8Array) =>
  importFile(store, bytes, { name: 'export', siteUrl: SITE_URL });

test('a save keeps the texts that it leaves out, and visitors see none of a draft’s', async () => {
  const { owner, visitor, store } = await reported();
  await owner.saveMatch({ id: 1, court: 'Glass' });
  expect(await visitor.read(`${SERVICE}/getMatch/1`)).toMatchObject(TEXTS);
  await owner.saveMatch({ id: 1, draft: true });
  expect(JSON.stringify(await visitor.read('/api/snapshot'))).not.toMatch(/close one|superb|vimeo/);
  await owner.saveMatch({ id: 1, standfirst: '', report: null, video_url: '' });
  expect(store.matches.get(1)).toMatchObject({ standfirst: '', report: '', video_url: null });
});

test.each(['http://example.org/a', 'javascript:alert(1)', 'youtu.be/abcdefghijk', 'https:a'])(
  'the video %s is refused',
  async (video_url) => {
    const reply = await (await reported()).owner.saveMatch({ id: 1, video_url });
    expect(refusalOf(reply)).toEqual([400, 'video_url']);
    expect(reply.body.error.plain).toMatch(/video’s address.*starts with https:\/\//);
  },
);

test('a report’s link follows a merge', async () => {
  const { owner, store } = await reported();
  await owner.post('/api/players/merge', { keep: 'cat-three', remove: 'ann-one' });
  expect(store.matches.get(1)?.report).toContain('(player:cat-three)');
});

test.each(['csv', 'json'] as const)(
  'a %s export brings them, and a card keeps its match',
  async (format) => {
    const bytes = exportBytes((await reported()).store, format);
    const target = await seededApp();
    await target.addMatch({ rndName: 'Round 1', id_name_two: 'cat-three' });
    bring(target, bytes);
    expect(target.store.matches.get(2)).toMatchObject({
      ...TEXTS,
      report: TEXTS.report.replace('match 1', 'match 2'),
    });
    expect(bring(target, bytes)).toMatchObject({ added: 0, updated: 0 });
  },
);

test('an older export leaves alone what has been written since', async () => {
  const api = await reported();
  const bytes = exportBytes(api.store, 'csv');
  const newer = { standfirst: 'Newer.', report: 'Better.', video_url: 'https://vimeo.com/456' };
  await api.owner.saveMatch({ id: 1, ...newer });
  expect(JSON.stringify(bring(api, bytes).problems)).toMatch(
    /standfirst and video were left.*report was left/,
  );
  expect(api.store.matches.get(1)).toMatchObject(newer);

  const edited = Buffer.from(exportBytes(api.store, 'csv')).toString().replace('Better.', 'Best.');
  bring(api, Buffer.from(edited));
  expect(api.store.matches.get(1)?.report).toBe('Best.');
});
