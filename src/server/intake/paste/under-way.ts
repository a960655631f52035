import type { Game } from '../../../squash/model.ts';
import {
  bareCount,
  gamesWon,
  isFinishedGame,
  isGameInPlay,
  MOST_GAMES_WON,
  readScore,
} from '../../../squash/rules/score.ts';
import type { LineResult } from './line-result.ts';
import type { Token } from './tokens.ts';

const STILL_GOING =
  /\b(?:live|in (?:progress|play)|playing|ongoing|latest|so far|suspended|interrupted|paused|delayed|stopped|abandoned|unfinished)\b/i;

const isOpen = (game: Game): boolean => isGameInPlay(game) && !isFinishedGame(game, true);

/** With no verb, the leader is taken for the winner, which is a guess if play may still go on. */
export function mayBeUnderWay(outcome: LineResult, tokens: Token[], line: string): boolean {
  if (outcome.status !== 'played') return false;
  if (tokens.some(({ kind }) => kind === 'beat' || kind === 'lost')) return false;
  const games = readScore(outcome.score ?? '') ?? [];
  const count = bareCount(games, 'played') ?? gamesWon(games, true);
  // Where no game is finished, they were played to nine.
  const stopsInGame = games.slice(-1).some(isOpen) && !games.every(isOpen);
  return stopsInGame || (!count.includes(MOST_GAMES_WON) && STILL_GOING.test(line));
}
