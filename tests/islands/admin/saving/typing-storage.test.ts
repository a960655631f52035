import { expect, test } from 'vitest';
import { LIMITS } from '../../../../src/api/limits.ts';
import { ARTICLE } from '../../../../src/islands/admin/articles/article-editor.ts';
import { openEditor } from '../../../../src/islands/admin/saving/editor.ts';
import { TypingStorage } from '../../../../src/islands/admin/saving/typing-storage.ts';
import { editorBench, memoryStorage } from '../../../support/editor.ts';

const KEY = 'desk:paste';

async function bench() {
  const api = await editorBench();
  /** A page load, in a new browser unless its storage is given. */
  async function visit(local = memoryStorage()) {
    const typing = new TypingStorage({ local: () => local, call: api.call });
    await typing.renew();
    const browser = { call: api.call, typing, session: memoryStorage };
    return { local, typing, article: (id: number) => openEditor(ARTICLE, id, browser) };
  }
  async function typed(text: string, local?: Storage) {
    const page = await visit(local);
    page.typing.read(KEY);
    page.typing.write(KEY, JSON.stringify(text));
    await page.typing.send();
    return page;
  }
  const shown = async (local?: Storage) =>
    JSON.parse((await visit(local)).typing.read(KEY) ?? 'null');
  return { ...api, visit, typed, shown };
}

test('a new article is offered on another device, and saving it there settles it on both', async () => {
  const { visit, store } = await bench();
  const phone = await visit();
  (await phone.article(0)).edit({ title: 'Begun', body: 'On the phone' });
  await phone.typing.send();

  const laptop = await visit();
  const editor = await laptop.article(0);
  expect(editor.$state.get()).toMatchObject({
    form: { body: 'On the phone' },
    restoredFrom: expect.any(Number),
  });
  editor.edit({ body: 'Ended on the laptop' });
  await editor.save();
  await laptop.typing.send();
  expect(store.typingCopies.unsettled()).toEqual([]);
  expect((await (await visit(phone.local)).article(0)).$state.get().form.body).toBe('');
  expect(phone.local.length).toBe(0);
});

test('two devices keep their own typing, and one’s save spares what the other typed since', async () => {
  const { typed, shown } = await bench();
  const phone = await typed('Phone');
  const laptop = await typed('Laptop');
  expect([await shown(phone.local), await shown(laptop.local)]).toEqual(['Phone', 'Laptop']);
  phone.typing.write(KEY, JSON.stringify('Phone, offline'));
  laptop.typing.settle(KEY);
  await laptop.typing.send();
  expect([await shown(phone.local), await shown()]).toEqual(['Phone, offline', 'Phone, offline']);
});

test('a discard spares what another device typed after it was offered', async () => {
  const { visit } = await bench();
  const phone = await visit();
  const begun = await phone.article(0);
  begun.edit({ body: 'Begun' });
  await phone.typing.send();
  const laptop = await visit();
  const offered = await laptop.article(0);
  begun.edit({ body: 'Begun, and more' });
  await phone.typing.send();
  await laptop.typing.renew();
  offered.discard();
  await laptop.typing.send();
  expect((await (await visit()).article(0)).$state.get().form.body).toBe('Begun, and more');
});

test('a discard holds though the page closes before it is sent', async () => {
  const { typed, shown } = await bench();
  const { typing, local } = await typed('Unwanted');
  typing.settle(KEY);
  expect([await shown(local), await shown(), local.length]).toEqual([null, null, 0]);
});

test('a copy that arrives after its discard stays discarded', async () => {
  const { visit, shown, line } = await bench();
  const { typing } = await visit();
  const { promise, resolve } = Promise.withResolvers<void>();
  line.before = () => promise;
  typing.write(KEY, JSON.stringify('Slow'));
  const late = typing.send();
  line.before = async () => undefined;
  typing.settle(KEY);
  await typing.send();
  resolve();
  await late;
  expect(await shown()).toBeNull();
});

test('typing that an earlier release left opens, and reaches the server unopened', async () => {
  const { visit } = await bench();
  const local = memoryStorage();
  const draft = { base: {}, form: { body: 'From before' }, unanswered: [], typedAt: 1 };
  local.setItem('article-draft:0:1-2', JSON.stringify(draft));
  local.setItem('showResults', '1');
  for (const page of [await visit(local), await visit()]) {
    expect((await page.article(0)).$state.get().form.body).toBe('From before');
    expect(page.typing.keptKeys()).toEqual(['article-draft:0:1-2']);
  }
});

test('typing that the browser will not store still reaches the server', async () => {
  const { typed, shown } = await bench();
  const full = memoryStorage();
  full.setItem = () => {
    throw new Error('QuotaExceededError');
  };
  await typed('No room', full);
  expect(await shown()).toBe('No room');
});

test('a copy that fails is reported and sent again, and one too long stays on the device', async () => {
  const { visit, typed, shown, line } = await bench();
  const { typing } = await visit();
  line.before = () => Promise.reject(new TypeError('Failed to fetch'));
  typing.write(KEY, JSON.stringify('Offline'));
  await typing.send();
  expect(typing.$unsentKeys.get()).toEqual([KEY]);
  line.before = async () => undefined;
  await typing.send();
  expect([typing.$unsentKeys.get(), await shown()]).toEqual([[], 'Offline']);

  const long = 'x'.repeat(LIMITS.typingCopyCharacters + 1);
  const page = await typed(long);
  expect([page.typing.$unsentKeys.get(), await shown(page.local)]).toEqual([[KEY], long]);
});

test('a browser takes over what the server rewrote in its copy', async () => {
  const { typed, shown, store } = await bench();
  const { local } = await typed('player:ann');
  store.typingCopies.put(
    { ...store.typingCopies.unsettled()[0]!, text: '"player:ann-one"' },
    store.now(),
  );
  expect(await shown(local)).toBe('player:ann-one');
});
