import { expect, test, vi } from 'vitest';
import { oncePerMatch } from '../../src/squash/reactive/derive.ts';
import { remembered } from '../../src/squash/remember.ts';

test('an answer is worked out once, until too many others have been asked for', () => {
  const work = vi.fn((key: number) => key * 0);
  const ask = remembered(work);
  expect([ask(1), ask(1), work.mock.calls.length]).toEqual([0, 0, 1]);
  for (let key = 2; key <= 10_001; key++) ask(key);
  work.mockClear();
  expect([ask(1), work.mock.calls.length]).toEqual([0, 1]);
});

test('what is kept for a match is never given for another match, player or archive', () => {
  const work = vi.fn((archive, match, playerId) => `${archive.name}${match.id}${playerId}`);
  const ask = oncePerMatch(work);
  const [old, fresh, one, two] = [{ name: 'old' }, { name: 'new' }, { id: 1 }, { id: 2 }];
  expect([
    ask(old, one, 'ann'),
    ask(old, one, 'bea'),
    ask(fresh, one, 'ann'),
    ask(old, one, 'ann'),
    ask(old, two, 'ann'),
  ]).toEqual(['old1ann', 'old1bea', 'new1ann', 'old1ann', 'old2ann']);
  expect(work).toHaveBeenCalledTimes(4);
});
