import type { Game } from '../../../../squash/model.ts';
import { bareCount, readScore } from '../../../../squash/rules/score.ts';
import type { CheckedMatch } from './check.ts';

/** The games of the winner and the loser of a match played out, whatever its games went to. */
export function gamesIn({ record: { result } }: CheckedMatch): Game | undefined {
  const games = result?.status === 'played' ? readScore(result.score) : null;
  if (!games?.length) return undefined;
  const won = games.filter(([winner, loser]) => winner > loser).length;
  const lost = games.filter(([winner, loser]) => winner < loser).length;
  return bareCount(games, 'played') ?? [won, lost];
}
