import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawTree, playerIn } from '../../../../src/squash/draws/bracket/draw-tree.ts';
import { bracketFrom } from '../../../../src/squash/draws/bracket/of-draw.ts';
import { bracketOf } from '../../../../src/squash/draws/bracket/tree.ts';
import { byesIn, knockoutRounds } from '../../../../src/squash/rules/draw-size.ts';
import { FORMAT_CODES } from '../../../../src/squash/rules/formats.ts';
import { archiveOf, fixture, win } from '../../../support/archive.ts';

/** A whole knock-out, the first round first, with the top two seeds at its ends. */
function playOut(format, upsets: boolean[]) {
  const names = knockoutRounds(format).toReversed();
  const size = 2 ** names.length;
  const isBye = (line: number) => byesIn(format) > 0 && line % 4 === (line < size / 2 ? 1 : 2);
  const places = Array.from({ length: size }, (_, line) =>
    isBye(line) ? 'bye' : { playerId: `p${line}`, seed: { 0: '1', [size - 1]: '2' }[line] ?? null },
  );
  let [standing, turn] = [places, 0];
  const rounds = names.map((name) => {
    const played = [];
    standing = Array.from({ length: standing.length / 2 }, (_, at) => {
      const pair = standing.slice(2 * at, 2 * at + 2).filter((side) => side !== 'bye');
      const [won, lost] = upsets[turn++ % upsets.length] ? pair.toReversed() : pair;
      const [one, two] = pair.toSorted((a, b) => (a.playerId < b.playerId ? -1 : 1));
      const seeds = { seed_one: one.seed, seed_two: two?.seed };
      if (lost) played.push(win(name, won.playerId, lost.playerId, seeds));
      return won;
    });
    return played;
  });
  return { places, rounds };
}

const linesOf = (bracket): string[] =>
  bracket.flatMap(({ name, slots }) =>
    slots.flatMap(({ sides }, place) =>
      sides.flatMap((side) => (playerIn(side) ? `${name} ${place} ${side.playerId}` : [])),
    ),
  );

const shuffled = (items, keys: number[]) =>
  items
    .map((item, index) => ({ item, key: keys[index % keys.length] }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

const halfOf = (bracket, seed: string) => {
  const { slots } = bracket.at(-1);
  const place = slots.findIndex(({ sides }) => sides.some((side) => side?.seed === seed));
  return Math.floor((2 * place) / slots.length);
};

const upsets = fc.array(fc.boolean(), { minLength: 7, maxLength: 31 });
const keys = fc.array(fc.nat(), { minLength: 64, maxLength: 64 });
const CASES = FORMAT_CODES.flatMap((format) => [
  [format, 'inferred'],
  [format, 'stored'],
]);

test.each(CASES)('entering a round in any order moves nobody: %s, %s', async (format, kind) => {
  const property = fc.property(upsets, keys, (upsets, keys) => {
    const { places, rounds } = playOut(format, upsets);
    // With no draw, the first round's order is all that shows where its matches belong.
    const entered = rounds.flatMap((round, index) =>
      index === 0 && kind === 'inferred' ? round : shuffled(round, keys),
    );
    const matches = archiveOf(entered)
      .matchesIn(1)
      .toSorted((a, b) => a.id - b.id);
    let before: string[] = [];
    for (let count = 1; count <= matches.length; count++) {
      const soFar = matches.slice(0, count);
      const bracket =
        kind === 'stored' ? bracketFrom(drawTree(places, soFar, format)) : bracketOf(soFar, format);
      const lines = new Set(linesOf(bracket));
      expect(before.filter((line) => !lines.has(line))).toEqual([]);
      before = [...lines];
    }
  });
  await fc.assert(property, { seed: 22, numRuns: format === '128' ? 2 : 6 });
});

test.each(['12', '16', '24', '32', '48'])(
  'however the rounds of a draw of %s come, its top two seeds are in different halves',
  async (format) => {
    const property = fc.property(upsets, keys, (upsets, keys) => {
      const rounds = playOut(format, upsets).rounds.map((round) => shuffled(round, keys));
      for (let count = 2; count <= rounds.length; count++) {
        const bracket = bracketOf(archiveOf(rounds.slice(0, count).flat()).matchesIn(1), format);
        expect([halfOf(bracket, '1'), halfOf(bracket, '2')].sort()).toEqual([0, 1]);
        expect(bracket.flatMap(({ misfits }) => misfits)).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 22, numRuns: 10 });
  },
);

test('an earlier round that is entered afterwards moves nobody', () => {
  const [first, second] = playOut('24', [true, false, false]).rounds;
  const before = linesOf(bracketOf(archiveOf(second).matchesIn(1), '24'));
  const after = bracketOf(archiveOf([...second, ...first.toReversed()]).matchesIn(1), '24');
  expect(linesOf(after)).toEqual(expect.arrayContaining(before));
});

test('a pairing that contradicts the guess moves only the two branches that change places', () => {
  const quarters = [0, 1, 2, 3].map((n) => win('Quarter Final', `won${n}`, `lost${n}`));
  const matches = archiveOf([...quarters, fixture('Semi Final', 'won3', 'won0')]).matchesIn(1);
  expect(bracketOf(matches, '8')[2].slots.map(({ match }) => match.id)).toEqual([1, 4, 3, 2]);
});
