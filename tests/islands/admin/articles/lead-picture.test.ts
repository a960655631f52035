import { expect, test } from 'vitest';
import { ARTICLE, PICTURE_WORDS } from '../../../../src/islands/admin/articles/article-editor.ts';
import { openEditor } from '../../../../src/islands/admin/saving/editor.ts';
import { editorBench, memoryStorage } from '../../../support/editor.ts';
import { plainPicture } from '../../../support/pictures.ts';

async function pictured(words = {}) {
  const { owner, call, typing, store } = await editorBench();
  const upload = async (colour: string) =>
    (await owner.post('/api/articles/1/picture', await plainPicture(colour).png().toBuffer())).body;
  await owner.post('/api/articles', { title: 'News', body: 'Words.', ...words });
  await upload('red');
  const editor = await openEditor(ARTICLE, 1, { call, typing: typing(), session: memoryStorage });
  return { editor, upload, credit: () => store.articles.get(1)?.picture_credit };
}

test('the form drops a replaced picture’s credit, and saves the next one with no clash', async () => {
  const { editor, upload, credit } = await pictured({ picture_credit: 'Eve Five' });
  editor.adopt(await upload('blue'), PICTURE_WORDS);
  expect(editor.$state.get().form.picture_credit).toBe('');
  expect(editor.$state.get().hasUnsaved).toBe(false);
  editor.edit({ picture_credit: 'Fay Six' });
  expect([await editor.save(), credit()]).toEqual(['saved', 'Fay Six']);
});

test('a credit typed for a picture that another tab replaced waits for the owner’s word', async () => {
  const { editor, upload, credit } = await pictured();
  editor.edit({ picture_credit: 'Eve Five' });
  await upload('blue');
  expect([await editor.save(), credit()]).toEqual(['clash', null]);
  editor.resolve('picture_credit');
  expect([await editor.save(), credit()]).toEqual(['saved', 'Eve Five']);
});
