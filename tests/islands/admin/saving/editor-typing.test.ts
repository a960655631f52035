import { expect, test } from 'vitest';
import { ARTICLE } from '../../../../src/islands/admin/articles/article-editor.ts';
import { openEditor } from '../../../../src/islands/admin/saving/editor.ts';
import { editorBench, memoryStorage } from '../../../support/editor.ts';

test('two tabs each get their own typing back', async () => {
  const bench = await editorBench();
  const { id } = await bench.addMatch();
  const sessions = [memoryStorage(), memoryStorage()];
  const openBoth = () => Promise.all(sessions.map((session) => bench.open(id, session)));
  (await openBoth()).forEach((tab, index) => tab.edit({ summary: `Tab ${index}` }));
  expect((await openBoth()).map((tab) => tab.$state.get().form.summary)).toEqual([
    'Tab 0',
    'Tab 1',
  ]);
});

test('old typing clashes with a newer save on every opening, until the owner chooses', async () => {
  const bench = await editorBench();
  const { id } = await bench.addMatch();
  (await bench.open(id)).edit({ summary: 'Old' });
  await bench.owner.saveMatch({ id, summary: 'Newer' });
  (await bench.open(id)).edit({ court: '1' });
  const editor = await bench.open(id);
  expect(await editor.save()).toBe('clash');
  expect(bench.writes).toEqual([]);
  editor.resolve('summary');
  await editor.save();
  expect(await bench.read(id)).toMatchObject({ summary: 'Old', court: '1' });
});

test('damaged typing is passed over, and a full storage is reported', async () => {
  const bench = await editorBench();
  bench.local.setItem('match-draft:0:a', '{"form":');
  bench.local.setItem('match-draft:0:b', '{"form":{},"base":{},"unanswered":[]}');
  const typing = bench.typing();
  const editor = await bench.open(0, memoryStorage(), typing);
  bench.local.setItem = () => {
    throw new Error('QuotaExceededError');
  };
  editor.edit({ summary: 'Text' });
  expect(editor.$state.get()).toMatchObject({
    restoredFrom: null,
    form: { summary: 'Text' },
  });
  expect(typing.$unkeptKeys.get()).toEqual([editor.$state.get().key]);
  editor.discard();
  expect(typing.$unkeptKeys.get()).toEqual([]);
});

test('typing kept with its publication under the earlier name opens whole', async () => {
  const bench = await editorBench();
  const timed = { mode: 'timed', at: '2030-05-01T09:00:00.000Z' } as const;
  (await bench.open(0)).edit({ summary: 'Text', publication: timed });
  const key = bench.local.key(0)!;
  bench.local.setItem(key, bench.local.getItem(key)!.replaceAll('"publication"', '"release"'));
  const { form } = (await bench.open(0)).$state.get();
  expect(form).toMatchObject({ summary: 'Text', publication: timed });
  expect(form).not.toHaveProperty('release');
});

test('a new article that version 0.1.0 sent with no reply opens, and is added once', async () => {
  const { local, call, typing, owner, store } = await editorBench();
  const base = {
    ...{ title: '', standfirst: '', byline: '', body: '', tourn_id: null },
    publication: { mode: 'draft', at: '' },
  };
  const form = { ...base, title: 'News', body: 'Words.' };
  const unanswered = [{ ...form, request_id: '1-2-3-4' }];
  local.setItem('article-draft:0:1-2', JSON.stringify({ base, form, unanswered, typedAt: 1 }));
  await owner.post('/api/articles', { title: 'News', draft: true, request_id: '1-2-3-4' });

  const editor = await openEditor(ARTICLE, 0, { call, typing: typing(), session: memoryStorage });
  expect(editor.$state.get()).toMatchObject({ form, restoredFrom: 1 });
  expect(await editor.save()).toBe('saved');
  expect(store.articles.all()).toMatchObject([{ id: 1, title: 'News', body: 'Words.' }]);
});
