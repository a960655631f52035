import type { Game } from '../../../squash/model.ts';
import {
  bareCount,
  isFinishedGame,
  isGameInPlay,
  writeScore,
} from '../../../squash/rules/score.ts';
import { leader, type IncomingResult, type Side } from '../rows/incoming.ts';
import { isSamePlayer, type FilledSlot } from './bracket.ts';

export type Pair = [FilledSlot, FilledSlot];

const SQUASH_GAME = 11;

function onlySide(pair: Pair, test: (slot: FilledSlot) => boolean): Side | undefined {
  const [first, second] = pair.map(test);
  if (first === second) return undefined;
  return first ? 0 : 1;
}

function gamesOf(pair: Pair): Game[] {
  const [first = [], second = []] = pair.map(({ scores }) =>
    scores.flatMap(({ points }) => points),
  );
  return first.flatMap((points, index): Game[] => {
    const other = second[index];
    return other === undefined || points + other === 0 ? [] : [[points, other]];
  });
}

/** Editors fill in scores during play, so a lead is not yet a win. */
function winnerOnGames(games: Game[], columns: number): Side | undefined {
  const isSquash = games.flat().some((points) => points >= SQUASH_GAME);
  const over = games.filter(
    (game) => !isSquash || isFinishedGame(game, true) || !isGameInPlay(game),
  );
  const won = over.filter(([first, second]) => first > second).length;
  const [first, second] = bareCount(games, 'played') ?? [won, over.length - won];
  const needed = columns === 2 || columns === 3 ? 2 : 3;
  return Math.max(first, second) >= needed ? leader([[first, second]]) : undefined;
}

/**
 * A page shows a winner by bold type, by the next round, or only by the score. Where these
 * disagree or fall short, the answer is a doubt and no result.
 */
export function readResult(
  pair: Pair,
  next: FilledSlot | undefined,
): { result?: IncomingResult; doubt?: string } {
  const games = gamesOf(pair);
  const endingOf = ({ scores }: FilledSlot): IncomingResult['status'] =>
    scores.find((cell) => cell?.ending)?.ending;
  const status = endingOf(pair[0]) ?? endingOf(pair[1]) ?? 'played';
  const hasBegun = games.length > 0 || status !== 'played';
  const shown = [
    next && onlySide(pair, (slot) => isSamePlayer(slot, next)),
    hasBegun ? onlySide(pair, ({ player }) => player.isBold) : undefined,
    status === 'played' ? winnerOnGames(games, pair[0].scores.length) : undefined,
  ].filter((side) => side !== undefined);
  // "w/o" stands beside the winner, and "r" beside the player who retired.
  const winner = shown[0] ?? onlySide(pair, (slot) => !endingOf(slot) !== (status === 'walkover'));

  const title = pair.map(({ player }) => player.name).join(' v ');
  if (new Set(shown).size > 1)
    return { doubt: `The article shows each player winning ${title}, so its result was left out.` };
  if (winner === undefined)
    return hasBegun ? { doubt: `${title} has no winner yet, so its score was left out.` } : {};
  const fromWinner = games.map(([a, b]): Game => (winner === 0 ? [a, b] : [b, a]));
  const score = status === 'walkover' ? undefined : writeScore(fromWinner) || undefined;
  return {
    result: {
      winner,
      score,
      minutes: undefined,
      status: hasBegun ? status : undefined,
      scoreSide: 'winner',
    },
  };
}
