import { expect, test } from 'vitest';
import { matchListView } from '../../../src/views/tournaments/match-list.ts';
import { fixture, SCORES, siteOf, win } from '../../support/archive.ts';

const drawOf = (sketches) => matchListView(siteOf(sketches), 1).draws.shown[0];

test('a bracket shows games won, and marks a walkover and a retirement', () => {
  const { bracket, missingRounds } = drawOf([
    win('Semi Final', 'ann', 'cat', { status: 'walkover' }),
    win('Semi Final', 'bea', 'dee', { status: 'retired', score: '9-11, 2-5' }),
    win('Final', 'bea', 'ann', { score: SCORES['3-1'] }),
  ]);
  const slots = bracket.rounds.flatMap((round) => round.slots);
  expect(slots.map(({ lines }) => lines.map(({ score }) => score))).toEqual([
    ['w/o', ''],
    ['0', 'ret. 1'],
    ['1', '3'],
  ]);
  expect(bracket.notes).toEqual([]);
  expect(missingRounds).toBe('Not in the archive: the quarter-finals.');
});

test('a round missing from the middle is drawn as gaps and named', () => {
  const draw = drawOf([win('Quarter Final', 'ann', 'cat'), win('Final', 'ann', 'bea')]);
  expect(draw.bracket.rounds[1].slots).toMatchObject([
    {
      kind: 'gap',
      lines: [{ player: { name: 'Ann One' } }, { words: 'Match not in the archive' }],
    },
    {
      kind: 'gap',
      lines: [{ player: { name: 'Bea Two' } }, { words: 'Match not in the archive' }],
    },
  ]);
  expect(draw.bracket.notes[0]).toContain('partial');
  expect(draw.missingRounds).toBe('Not in the archive: the semi-finals.');
});

test('rounds still to come are not called missing', () => {
  const draw = drawOf([fixture('Quarter Final', 'ann', 'bea')]);
  expect(draw.bracket.rounds[2].slots).toMatchObject([{ kind: 'ahead' }]);
  expect(draw.missingRounds).toBeNull();
});
