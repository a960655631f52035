import { expect, test } from 'vitest';
import { inferFormat, inferGroups, type Meeting } from '../../../src/squash/rules/infer-format.ts';

function knockout(counts: Record<string, number>): Meeting[] {
  return Object.entries(counts).flatMap(([round, count]) =>
    Array.from({ length: count }, (_, n): Meeting => ({ round, playerIds: [`a${n}`, `b${n}`] })),
  );
}

function league(prefix: string): Meeting[] {
  return ['ab cd ef gh', 'ac bd eg fh', 'ad bc eh fg'].flatMap((pairs, n) =>
    pairs
      .split(' ')
      .map((pair): Meeting => ({ round: `${prefix} ${n + 1}`, playerIds: [pair[0]!, pair[1]!] })),
  );
}

test.each([
  ['8', { Final: 1 }],
  ['8', { 'Qualifying Round 1': 16, 'Quarter Final': 4 }],
  ['12', { 'Round 1': 4, 'Quarter Final': 4 }],
  ['16', { 'Round 1': 4 }],
  ['16', { 'Round 1': 7, 'Quarter Final': 4 }],
  ['24', { 'Round 1': 6, 'Round 2': 8 }],
  ['32', { 'Round 1': 9 }],
  ['32', { 'Round 2': 8, 'Quarter Final': 4 }],
  ['32', { 'Round 1': 12, 'Round 2': 8 }],
  ['48', { 'Round 1': 16, 'Round 2': 16, 'Round 3': 8 }],
  ['64', { 'Round 3': 1 }],
  ['64', { 'Round 1': 32, 'Round 2': 16 }],
  ['128', { 'Round 4': 1 }],
  ['128', { 'Round 1': 33 }],
])('the smallest knockout with room is %s for %j', (format, counts) => {
  expect(inferFormat(knockout(counts))).toBe(format);
});

test.each(['Pool Round', 'Round'])('eight players in two circles (%s) are a box league', (name) => {
  expect(inferFormat(league(name))).toBe('508');
});

test('pools followed by quarter-finals are no box league', () => {
  expect(inferFormat([...league('Pool Round'), ...knockout({ 'Quarter Final': 1 })])).toBe('8');
});

test('groups come from who met whom, leaving out the semi-finals', () => {
  const semi: Meeting = { round: 'Semi Final', playerIds: ['a', 'e'] };
  expect(inferGroups([semi, ...league('Round').reverse()])).toEqual([
    { name: 'A', playerIds: ['a', 'b', 'c', 'd'] },
    { name: 'B', playerIds: ['e', 'f', 'g', 'h'] },
  ]);
});

test('one round does not settle the groups', () => {
  expect(inferGroups(league('Round').slice(0, 4))).toEqual([]);
});
