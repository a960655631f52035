import { expect, test } from 'vitest';
import * as fc from 'fast-check';
import { NameResolver } from '../../../src/squash/players/name-resolver.ts';
import { nameKey } from '../../../src/squash/players/names.ts';

test.each([
  ['Ann ElOne', 'Ann El One'],
  ['Ann Öne', 'ANN ONE'],
  ['Ann O’Ne', "Ann O'Ne"],
  ['Ann Øne-Straße', 'Ann One Strasse'],
  ['أَوّل', 'اول'],
  ['لاعـــب', 'لاعب'],
])('%s and %s are one name', (a, b) => {
  expect(nameKey(a)).toBe(nameKey(b));
});

test('names with no letters stay distinct', () => {
  expect(nameKey('❤️')).not.toBe(nameKey('☀️'));
});

const players = [
  { id: 'ann', name: 'Ann ElOne', aliases: ['Ann Former'] },
  { id: 'amy', name: 'Amy ElOne', aliases: [] },
  { id: 'cup', name: '🏆', aliases: [] },
];

test.each([
  ['ann', 'found', ['ann']],
  ['ann el one', 'found', ['ann']],
  ['Ann Former', 'found', ['ann']],
  ['🏆', 'found', ['cup']],
  ['A. ElOne', 'doubtful', ['ann', 'amy']],
  ['Ann Formor', 'doubtful', ['ann']],
  ['Former, Ann', 'found', ['ann']],
  ['FORMER Ann', 'found', ['ann']],
  ['Former Ann', 'doubtful', ['ann']],
  ['Bea Two', 'new', []],
  [' ', 'new', []],
])('a search for %j is %s', (text, status, ids) => {
  const found = new NameResolver(players, ({ id }) => id).resolve(text);
  expect([found.status, found.candidates.map(({ id }) => id)]).toEqual([status, ids]);
});

test('case, spacing and the encoding of accents never make a new player', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'abzéöñßøł'), minLength: 1 });
  await fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      expect(nameKey(words.join('  ').toUpperCase().normalize('NFD'))).toBe(
        nameKey(words.join('')),
      );
    }),
    { seed: 1 },
  );
});
