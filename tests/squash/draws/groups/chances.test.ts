import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DRAW_DAY, roundChances } from '../../../../src/squash/draws/bracket/round-chances.ts';
import { groupSchedule } from '../../../../src/squash/draws/groups/schedule.ts';
import { semiFinalPlaces } from '../../../../src/squash/draws/groups/semi-finals.ts';
import { topTwoChances } from '../../../../src/squash/draws/groups/top-two.ts';
import { rulesOf } from '../../../../src/squash/rules/rounds.ts';
import {
  archiveOf,
  fixture,
  player,
  SCORES,
  tournament,
  win,
  type MatchSketch,
} from '../../../support/archive.ts';

const [A, B] = [
  ['a1', 'a2', 'a3', 'a4'],
  ['b1', 'b2', 'b3', 'b4'],
];
const groups = [A, B].map((players, index) => ({ name: 'AB'[index]!, players }));
const best_of = { 'Round 1': 3, 'Round 2': 3, 'Round 3': 3 } as const;
const setting = {
  players: [...A, ...B].map((id) => player(id)),
  tournaments: [tournament(1, { draws: { women: { format: '508', groups, best_of } } })],
};
const PAIRINGS = [...groupSchedule(A), ...groupSchedule(B)].sort((a, b) =>
  a.round.localeCompare(b.round),
);

/** Each ending is 0 to 3: the first-named player wins 2-0 or 2-1, or loses 1-2 or 0-2. */
const resultsOf = (endings: number[]) =>
  endings.map((ending, index) => {
    const { round, pair } = PAIRINGS[index]!;
    const [winner, loser] = ending < 2 ? pair : pair.toReversed();
    return win(round, winner!, loser!, { score: SCORES[ending % 3 ? '2-1' : '2-0'] });
  });
const BY_THE_LIST = resultsOf(Array(12).fill(0));

function chancesOf(matches: MatchSketch[], asOf?: string) {
  const archive = archiveOf(matches, setting);
  return roundChances(archive, archive.tournaments.get(1)!, 'women', asOf);
}
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const inSemis = (matches: MatchSketch[]) =>
  chancesOf(matches)
    .filter(({ reach }) => reach['Semi Final'] === 1)
    .map(({ playerId }) => playerId);

test('eight unknown players start level', () => {
  const rows = chancesOf([]);
  expect(rows.map(({ playerId }) => playerId)).toEqual([...A, ...B]);
  for (const { title, reach } of rows) {
    expect(title).toBeCloseTo(1 / 8, 9);
    expect(reach['Semi Final']).toBeCloseTo(1 / 2, 9);
  }
});

test('at any stage the chances fill each round’s places, and fixtures in any round move none', async () => {
  const drawDay = chancesOf([]);
  await fc.assert(
    fc.property(fc.array(fc.nat(3), { maxLength: 12, size: 'max' }), fc.nat(2), (endings, turn) => {
      const results = resultsOf(endings);
      const rows = chancesOf(results);
      expect(sum(rows.map(({ title }) => title))).toBeCloseTo(1, 9);
      for (const [round, places] of Object.entries({ 'Round 1': 8, 'Round 3': 8, Final: 2 })) {
        expect(sum(rows.map(({ reach }) => reach[round]!))).toBeCloseTo(places, 9);
      }
      for (const group of [rows.slice(0, 4), rows.slice(4)]) {
        expect(sum(group.map(({ reach }) => reach['Semi Final']!))).toBeCloseTo(2, 9);
      }
      for (const { title, reach } of rows) {
        expect(title).toBeLessThanOrEqual(reach.Final!);
        expect(reach.Final).toBeLessThanOrEqual(reach['Semi Final']!);
      }
      const fixtures = PAIRINGS.slice(endings.length).map(({ round, pair }) =>
        fixture(`Round ${((Number(round.at(-1)) + turn) % 3) + 1}`, ...pair),
      );
      expect(chancesOf([...results, ...fixtures])).toEqual(rows);
      expect(chancesOf(results, DRAW_DAY)).toEqual(drawDay);
    }),
    { seed: 508, numRuns: 20 },
  );
}, 30_000);

test('finished tables give the semi-finals to the same four as the chances do', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(3), { minLength: 12, maxLength: 12 }), (endings) => {
      const archive = archiveOf(resultsOf(endings), setting);
      const rules = rulesOf(archive.tournaments.get(1)!, 'women');
      const ids = semiFinalPlaces(rules, archive.matchesIn(1), false).map(
        (place) => (place as { playerId: string }).playerId,
      );
      expect(ids.map((id) => id[0]).join('')).toBe('abba');
      const alive = chancesOf(resultsOf(endings)).filter(({ title }) => title > 0);
      expect(alive.map(({ playerId }) => playerId)).toEqual(ids.sort());
    }),
    { seed: 508, numRuns: 100 },
  );
});

test('a tie that rallies yet to be played will settle is shared evenly', () => {
  const beats = (winner: string, loser: string) =>
    win('Round 1', winner, loser, { score: SCORES['2-0'] });
  const played = ['a1 a2', 'a2 a3', 'a1 a4', 'a2 a4', 'a3 a4'].map((pair) =>
    beats(pair.slice(0, 2), pair.slice(3)),
  );
  const finishes = topTwoChances(A, archiveOf(played).matchesIn(1), false, () => [
    { games: [2, 0], chance: 0.4 },
    { games: [0, 2], chance: 0.6 },
  ]);
  const chances = finishes.map(({ playerIds, chance }) => `${playerIds} ${chance.toFixed(2)}`);
  expect(chances.sort()).toEqual([
    'a1,a2 0.50',
    ...['a1,a3', 'a2,a1', 'a2,a3', 'a3,a1', 'a3,a2'].map((pair) => `${pair} 0.10`),
  ]);
});

test('a player who withdraws from the semi-finals gives her chance to the one who plays', () => {
  const semis = [fixture('Semi Final', 'a1', 'b2'), fixture('Semi Final', 'b1', 'a3')];
  expect(inSemis(BY_THE_LIST)).toEqual(['a1', 'a2', 'b1', 'b2']);
  expect(inSemis([...BY_THE_LIST, ...semis])).toEqual(['a1', 'a3', 'b1', 'b2']);
});

test('a beaten semi-finalist has no chance, and the champion has it all', () => {
  const titles = (...knockout: MatchSketch[]) =>
    Object.fromEntries(
      chancesOf([...BY_THE_LIST, ...knockout]).map(({ playerId, title }) => [playerId, title]),
    );
  const first = win('Semi Final', 'b2', 'a1');
  expect(titles(first).a1).toBe(0);
  expect(titles(first, win('Semi Final', 'b1', 'a2'), win('Final', 'b2', 'b1')).b2).toBe(1);
});
