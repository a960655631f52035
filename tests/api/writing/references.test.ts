import { expect, test } from 'vitest';
import { mapReferences, referencesIn, SAME_IDS } from '../../../src/api/writing/references.ts';

const SITE = 'https://previews.example/squash';
const IDS = {
  match: (id: number) => id + 100,
  tournament: (id: number) => id + 200,
  article: (id: number) => id + 300,
  player: (id: string) => (id === 'ann' ? 'anne' : id),
};

test.each([
  ['[[match 1]]\n> [[ Match 2 ]]  \r\n', '[[match 101]]\n> [[match 102]]  \r\n'],
  ['[[fact 1 best-win:ann]]', '[[fact 101 best-win:anne]]'],
  ['[[fact 1 head-to-head]]', '[[fact 101 head-to-head]]'],
  ['[[chances 1 women]]', '[[chances 201 women]]'],
  ['[A](player:ann) [B](player:ann-two)', '[A](player:anne) [B](player:ann-two)'],
  ['[A](/preview/1/2/2030-05-01/ann-vs-bea#x)', '[A](/preview/101/202/2030-05-01/anne-vs-bea#x)'],
  ['[A](</matches/2/open> "Title")', '[A](</matches/202/open> "Title")'],
  ['[A][1]\n\n[1]: /articles/3/news', '[A][1]\n\n[1]: /articles/303/news'],
  ['[A](/players/ann) [B](/compare?a=bea&b=ann)', '[A](/players/anne) [B](/compare?a=bea&b=anne)'],
  ['[A](/s/m1) [B](/s/p-ann) [C](/s/H)', '[A](/s/m2t) [B](/s/p-anne) [C](/s/H)'],
  [`See ${SITE}/preview/1. Or [A](${SITE}/s/a1)`, `See ${SITE}/preview/101. Or [A](${SITE}/s/a8d)`],
  ['previews.example/squash/matches/1', 'previews.example/squash/matches/201'],
])('the ids in %j are followed, and nothing else changes', (text, mapped) => {
  expect(mapReferences(text, IDS, SITE)).toBe(mapped);
  expect(mapReferences(text, SAME_IDS, SITE)).toBe(text);
});

test.each([
  '[[picture 0123456789abcdef0123 30x20 | Match 1 | Ann]]',
  '[A](https://other.example/squash/preview/1) [B](//other.example/preview/1)',
  'https://previews.example/preview/1 and https://web.example/previews.example/squash/preview/1',
  'Seeded 9/16 in match 1, or /preview/1. [A](/day/2030-05-01) [[match one]]',
])('%j refers to nothing here', (text) => {
  expect(mapReferences(text, IDS, SITE)).toBe(text);
});

test('a text’s references are listed by kind, without the emptied ones', () => {
  expect(referencesIn(['[[fact 1 form:ann]]\n[[match 0]]', '[A](/articles/3)'])).toEqual({
    match: new Set([1]),
    tournament: new Set(),
    article: new Set([3]),
    player: new Set(['ann']),
  });
});
