import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { factsFor } from '../../../src/squash/facts/index.ts';
import { groupTable } from '../../../src/squash/draws/groups/group-table.ts';
import { archiveOf, SCORES, tournament, win } from '../../support/archive.ts';

const players = ['ann', 'bea', 'cat', 'dee'];
const rules = { format: '508' as const, groups: [{ name: 'A', players }], best_of: {} };
const setting = { tournaments: [tournament(1, { tFormat: '508', draws: { women: rules } })] };
const PAIRINGS = ['1 ann cat', '1 bea dee', '2 ann dee', '2 bea cat', '3 ann bea', '3 cat dee'];

/** Each ending is 0 to 3: the first-named player wins 2-0 or 2-1, or loses 1-2 or 0-2. */
function groupOf(endings: number[]) {
  return endings.map((ending, index) => {
    const [round, ...pair] = PAIRINGS[index]!.split(' ');
    const [winner, loser] = ending < 2 ? pair : pair.reverse();
    return win(`Round ${round}`, winner!, loser!, {
      id: index + 1,
      score: SCORES[ending % 3 ? '2-1' : '2-0'],
    });
  });
}

function stakes(matches: ReturnType<typeof groupOf>, id = 'ann') {
  const archive = archiveOf(matches, setting);
  const fact = factsFor(archive, archive.matches.get(5)!).find(({ key }) => key === `group:${id}`);
  return { archive, fact };
}

test('what is promised before the last round comes true, on points recounted from the evidence', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(3), { minLength: 6, maxLength: 6 }), (endings) => {
      const { archive, fact } = stakes(groupOf(endings));
      const { points, safe, fatal } = fact!.figures;
      const own = [0, 2].filter((index) => fact!.evidence.includes(index + 1));
      expect(points).toBe(own.reduce((sum, index) => sum + [4, 3, 1, 0][endings[index]!]!, 0));
      const { standings } = groupTable(players, [...archive.matches.values()], false);
      const isThrough = standings.slice(0, 2).some(({ playerId }) => playerId === 'ann');
      if (endings[4]! < safe!) expect(isThrough).toBe(true);
      if (endings[4]! >= 4 - fatal!) expect(isThrough).toBe(false);
      expect(fact!.text).not.toContain('undefined');
      expect(fact).toEqual(stakes(groupOf([...endings.slice(0, 4), 0])).fact);
    }),
    { seed: 508, numRuns: 300 },
  );
}, 30_000);

test('two unbeaten players are through whatever happens', () => {
  expect(stakes(groupOf([0, 0, 0, 0, 0])).fact?.text).toBe(
    'With eight points from two group matches, Ann One is already sure of a place in the semi-finals.',
  );
});

test('nothing is promised when a group match is missing', () => {
  expect(stakes(groupOf([0, 0, 0, 0, 0]).slice(1)).fact).toBeUndefined();
});
