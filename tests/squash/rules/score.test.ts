import { expect, test } from 'vitest';
import * as fc from 'fast-check';
import {
  readScore,
  scoreProblem,
  writeScore,
  type ScoreRules,
} from '../../../src/squash/rules/score.ts';

type Case = [title: string, score: string, rules: Partial<ScoreRules>];
const problem = (score: string, rules: Partial<ScoreRules>) =>
  scoreProblem(readScore(score) ?? expect.unreachable(), {
    status: 'played',
    suddenDeath: false,
    ...rules,
  });

test.each<Case>([
  ['a game goes on from 10-all until two points clear', '12-10, 15-17, 11-9, 11-0', {}],
  ['sudden death ends a game at 11-10', '11-10, 11-3', { suddenDeath: true }],
  ['two games win a best of three', '11-1, 1-11, 11-1', { bestOf: 3 }],
  ['a retirement may be won from behind, in mid-game', '5-11, 5-11, 2-3', { status: 'retired' }],
  ['a result may have no score', '', {}],
])('%s', (_, score, rules) => {
  expect(problem(score, rules)).toBeNull();
});

test.each<[...Case, string]>([
  ['11-10 needs sudden death', '11-10, 11-3', {}, "11-10 can't end"],
  ['a game stops once it is won', '13-9, 11-3', {}, "13-9 can't end"],
  ['one game is no match', '11-3', {}, 'best of 3 or 5'],
  ['two games do not win a best of five', '11-3, 11-3', { bestOf: 5 }, 'best of 5'],
  ['a best of three stops at two', '11-3, 11-3, 11-3', { bestOf: 3 }, 'best of 3'],
  ['a score is given from the winner’s side', '3-11, 3-11', {}, "winner's side"],
  ['no game follows the winning one', '11-3, 11-3, 11-3, 3-11', {}, 'already won'],
  ['nobody retires from a finished match', '11-3, 11-3, 11-3', { status: 'retired' }, 'was over'],
  ['only the last game may be unfinished', '5-3, 11-3', { status: 'retired' }, "5-3 can't end"],
  ['a walkover has no score', '11-3', { status: 'walkover' }, 'no score'],
])('%s', (_, score, rules, message) => {
  expect(problem(score, rules)).toContain(message);
});

test.each(['won', '11-', '11-8-3', '111-8', '11-8, '.repeat(50)])('%j is no score', (text) => {
  expect(readScore(text)).toBeNull();
});

test('a score reads the same however it is punctuated', async () => {
  const games = fc.array(fc.tuple(fc.nat(30), fc.nat(30)), { maxLength: 5 });
  const [dashes, gaps] = [
    fc.constantFrom('-', '–', '/', ':', ' - '),
    fc.constantFrom(', ', ',', ' ', '; ', '\u00a0'),
  ];
  await fc.assert(
    fc.property(games, dashes, gaps, (played, dash, gap) => {
      expect(readScore(played.map((game) => game.join(dash)).join(gap))).toEqual(played);
      expect(readScore(writeScore(played))).toEqual(played);
    }),
    { seed: 1 },
  );
});
