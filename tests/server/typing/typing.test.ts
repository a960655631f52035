import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/api/limits.ts';
import { testApp } from '../../support/test-app.ts';

function bench() {
  const api = testApp();
  const send = (id: string, serial: number, text: string | null, from?: object) =>
    api.owner.post('/api/typing', {
      id,
      key: 'desk:paste',
      serial,
      text: text && JSON.stringify(text),
      from,
    });
  const texts = async () =>
    (await api.owner.read('/api/typing')).map(({ text }: any) => JSON.parse(text));
  return { ...api, send, texts };
}

test('a copy is private and raises no revision', async () => {
  const { store, visitor, send, texts } = bench();
  const revision = store.revision();
  await send('a', 1, 'Secret words');
  expect([await texts(), store.revision()]).toEqual([['Secret words'], revision]);
  expect((await visitor.get('/api/typing')).status).toBe(401);
  expect((await visitor.post('/api/typing', {})).status).toBe(401);
  expect(JSON.stringify(await visitor.read('/api/snapshot'))).not.toContain('Secret');
});

test('a late request neither overwrites newer typing nor revives settled typing', async () => {
  const { send, texts } = bench();
  await send('a', 2, 'Newer');
  await send('a', 1, 'Older');
  await send('a', 1, null);
  await send('b', 4, null);
  expect((await send('b', 4, 'Discarded')).body).toEqual({ is_settled: true });
  expect(await texts()).toEqual(['Newer']);
});

test('settling a copy settles those it carried on, unless they were typed in since', async () => {
  const { send, texts } = bench();
  await send('a', 1, 'First');
  await send('b', 1, 'Second', { id: 'a', serial: 1 });
  await send('c', 1, null, { id: 'b', serial: 1 });
  await send('d', 2, 'Typed on');
  await send('e', 1, null, { id: 'd', serial: 1 });
  expect(await texts()).toEqual(['Typed on']);
});

test('typing past a limit or not in JSON is refused, and settling makes room', async () => {
  const { send, owner } = bench();
  const notJson = { id: 'a', key: 'desk:paste', serial: 1, text: '{' };
  expect((await owner.post('/api/typing', notJson)).status).toBe(400);
  const longest = 'x'.repeat(LIMITS.typingCopyCharacters - 2);
  expect((await send('a', 1, `${longest}x`)).status).toBe(400);
  for (let n = 0; n < LIMITS.allTypingCharacters / LIMITS.typingCopyCharacters; n++)
    expect((await send(`${n}`, 1, longest)).status).toBe(200);
  expect((await send('a', 1, 'More')).body.error.message).toContain('Save or discard some');
  await send('0', 1, null);
  expect((await send('a', 1, 'More')).status).toBe(200);
});
