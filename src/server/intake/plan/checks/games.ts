import type { Game } from '../../../../squash/model.ts';
import { bareCount } from '../../../../squash/rules/score.ts';
import type { CheckedMatch } from './check.ts';

/** The games of the winner and the loser of a match played out, whatever its games went to. */
export function gamesIn({ record: { result }, games }: CheckedMatch): Game | undefined {
  if (result?.status !== 'played' || games.length === 0) return undefined;
  const won = games.filter(([winner, loser]) => winner > loser).length;
  const lost = games.filter(([winner, loser]) => winner < loser).length;
  return bareCount(games, 'played') ?? [won, lost];
}
