import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bracketOf } from '../../../../src/squash/draws/bracket/tree.ts';
import { involves } from '../../../../src/squash/match.ts';
import { archiveOf, fixture, win } from '../../../support/archive.ts';
import { RANDOM_SETTING, randomMatches } from '../../../support/random-archive.ts';

const treeOf = (sketches, format = '8') => bracketOf(archiveOf(sketches).matchesIn(1), format);
const idsIn = ({ slots }) => slots.map(({ match }) => match?.id ?? null);

test('a match feeds the one its winner plays next, whatever the order of entry', () => {
  const [final, semis, quarters] = treeOf([
    win('Quarter Final', 'dee', 'eve'),
    win('Quarter Final', 'ann', 'fay', { status: 'walkover' }),
    win('Semi Final', 'bea', 'cat'),
    win('Semi Final', 'ann', 'dee'),
    fixture('Final', 'ann', 'bea'),
    win('Third Place', 'cat', 'dee'),
    win('Qualifying Final', 'cat', 'gil'),
    fixture('Quarter Final', 'bea', 'hal', { schedule: 'cancelled' }),
  ]);
  expect([final, semis, quarters].map(idsIn)).toEqual([[5], [4, 3], [1, 2, 8, null]]);
});

test('a player is followed back across a missing match, and a stray match gets no line', () => {
  const [, , quarters] = treeOf([
    win('Quarter Final', 'cat', 'dee'),
    win('Quarter Final', 'bea', 'eve'),
    win('Final', 'ann', 'bea'),
  ]);
  expect(quarters.slots).toMatchObject([
    { match: { id: 1 }, isJoined: false },
    { match: { id: 2 }, isJoined: true },
    { match: null, through: { playerId: 'ann' } },
    { match: null, through: null },
  ]);
});

test.each([
  ['12', 4, 'Quarter Final'],
  ['24', 8, 'Round 2'],
  ['48', 16, 'Round 2'],
])('a draw of %s gives %i byes, to those who really had them', (format, byes, second) => {
  const matches = Array.from({ length: byes }, (_, n) => [
    win('Round 1', `won${n}`, `lost${n}`),
    fixture(second, `rested${n}`, `won${n}`),
  ]).flat();
  const rested = treeOf(matches, format)
    .at(-1)
    .slots.filter(({ bye }) => bye === 'yes');
  expect(rested.map(({ through }) => through.playerId)).toEqual(
    Array.from({ length: byes }, (_, n) => `rested${n}`),
  );
});

test('a missing first-round match is not taken for a bye', () => {
  const matches = [
    fixture('Quarter Final', 'ann', 'bea', { seed_one: '1', seed_two: '7' }),
    fixture('Quarter Final', 'cat', 'dee'),
  ];
  const byes = (format) =>
    treeOf(matches, format)[3]
      .slots.slice(0, 4)
      .map(({ bye }) => bye);
  expect(byes('12')).toEqual(['yes', 'no', 'maybe', 'maybe']);
  expect(byes('16')).toEqual(['no', 'no', 'no', 'no']);
});

test('a box league’s tree starts at the semi-finals', () => {
  const tree = treeOf([win('Round 3', 'ann', 'bea')], '508');
  expect(tree.map(({ name }) => name)).toEqual(['Final', 'Semi Final']);
});

test('however the records disagree, each match is placed or set aside exactly once', async () => {
  const property = fc.property(randomMatches, fc.constantFrom('24', '32'), (sketches, format) => {
    const matches = archiveOf(sketches, RANDOM_SETTING).matchesIn(1);
    const tree = bracketOf(matches, format);
    const seen = tree.flatMap((round) => [...idsIn(round), ...round.misfits.map(({ id }) => id)]);
    for (const { id, outcome } of matches) {
      // A walkover gives way to the match that replaced it.
      const times = outcome.status === 'walkover' ? [0, 1] : [1];
      expect(times).toContain(seen.filter((each) => each === id).length);
    }
    for (const { match, through } of tree.flatMap(({ slots }) => slots)) {
      if (match && through) expect(involves(match, through.playerId)).toBe(true);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
});
