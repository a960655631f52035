import { afterAll, expect, test, vi } from 'vitest';
import { keptTyping } from '../../../../src/islands/admin/saving/kept-typing.ts';
import { DESK_OUTBOX } from '../../../../src/islands/admin/saving/typing-storage.ts';
import { editorBench, memoryStorage } from '../../../support/editor.ts';

afterAll(() => vi.unstubAllGlobals());

test.each([
  ['desk:outbox', {}, { 7: { line: 'A line', line_was: '' } }],
  ['desk:paste', { text: '' }, { text: 'A paste' }],
  ['draw:1:men', { places: null, over: '' }, { places: ['bye', null], over: 'null' }],
  ['form:site', {}, { name: 'A name' }],
])('what version 0.1.0 kept under %s opens, changes and is cleared', (key, blank, typed) => {
  const local = memoryStorage();
  vi.stubGlobal('localStorage', local);
  local.setItem(key, JSON.stringify(typed));
  const $typing = keptTyping<object>(key, blank);
  expect($typing.get()).toEqual(typed);
  $typing.set({ ...typed, more: 1 });
  expect(JSON.parse(local.getItem(key)!)).toEqual({ ...typed, more: 1 });
  $typing.set(blank);
  expect(local.getItem(key)).toBeNull();
});

test('the desk’s outbox is never copied to the server, and leaves nothing behind', async () => {
  const bench = await editorBench();
  const typing = bench.typing();
  typing.write(DESK_OUTBOX, '{"7":{"line":"A line"}}');
  await typing.renew();
  typing.settle(DESK_OUTBOX);
  await typing.renew();
  expect([bench.writes, bench.local.length]).toEqual([[], 0]);
});
