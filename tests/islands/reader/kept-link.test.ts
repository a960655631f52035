import { expect, test } from 'vitest';
import { fragmentOf, newsIn, readFragment } from '../../../src/islands/reader/kept-link.ts';
import { verdictOn } from '../../../src/islands/reader/score-picks.ts';

const AT = '2030-05-01T09:00:00.500Z';
const pickOf = (winnerId: string, loserId: string, more = {}) => ({
  ...{ winnerId, loserId, at: AT, words: 'Ann Öne to beat Bea 二', url: '/preview/7' },
  ...more,
});
const holding = (picks: Record<string, any>, follows: string[] = []) => ({
  picks: new Map(Object.entries(picks)),
  follows,
});
const own = holding({ 7: pickOf('ann', 'bea') }, ['ann']);

test('a link carries picks and follows, even at the end of a sentence', () => {
  expect(readFragment(`${fragmentOf(own)}).`)).toEqual(own);
});

test('a late pick is still late', () => {
  const pick = readFragment(fragmentOf(own))!.picks.get('7')!;
  const outcome: any = { players: [['ann'], ['bea']], closes: '2030-05-01T09:00:00.2Z', winner: 0 };
  expect(verdictOn({ pick, outcome })).toBe('late');
});

test('a link that is cut anywhere, or has any letter changed, is refused', () => {
  const link = fragmentOf(own);
  for (let at = '#kept='.length; at < link.length; at++) {
    expect(readFragment(link.slice(0, at))).toBeNull();
    const other = link[at] === 'a' ? 'b' : 'a';
    expect(readFragment(link.slice(0, at) + other + link.slice(at + 1))).toBeNull();
  }
});

test('neither a pick without a time nor an address is carried', () => {
  const odd = { 7: pickOf('ann', 'bea', { url: 'https://example.org' }), 9: null };
  const link = fragmentOf(holding({ ...odd, 8: pickOf('cat', 'dee', { at: 'early' }) }, ['ann']));
  expect(readFragment(link)).toEqual(own);
});

test('only what the browser lacks is added, and a different pick is reported', () => {
  const [other, added] = [pickOf('bea', 'ann'), pickOf('cat', 'dee')];
  expect(newsIn(holding({ 7: other, 8: added }, ['ann', 'cat']), own)).toEqual({
    ...holding({ 8: added }, ['cat']),
    clashes: [other],
  });
  expect(newsIn(own, own)).toEqual({ ...holding({}), clashes: [] });
});
