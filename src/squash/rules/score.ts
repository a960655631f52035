import type { BestOf, Game, Outcome } from '../model.ts';

const GAME_POINTS = 11;
export const MOST_GAMES_WON = 3;
const LONGEST_SCORE = 120;
/** A game's points, or else the end of the score. */
const NEXT_GAME = /[\s,;]*(?:(\d{1,2})\s*[-‐‑‒–—−/:]\s*(\d{1,2})(?![^\s,;])|$)/y;

/** The games of a score such as `11-8, 9-11, 11/4`; none for empty text; null if it is no score. */
export function readScore(text: string): Game[] | null {
  if (text.length > LONGEST_SCORE) return null;
  const games: Game[] = [];
  NEXT_GAME.lastIndex = 0;
  for (let found; (found = NEXT_GAME.exec(text));) {
    if (found[1] === undefined) return games;
    games.push([Number(found[1]), Number(found[2])]);
  }
  return null;
}

export function writeScore(games: readonly Game[]): string {
  return games.map((game) => game.join('-')).join(', ');
}

export function isFinishedGame([first, second]: Game, suddenDeath: boolean): boolean {
  const [high, low] = [Math.max(first, second), Math.min(first, second)];
  if (high === GAME_POINTS) return low < GAME_POINTS - (suddenDeath ? 0 : 1);
  // Two clear points stay legal under sudden death: a Power Play scores two at once.
  return high > GAME_POINTS && high - low === 2;
}

export function isGameInPlay([first, second]: Game): boolean {
  return Math.max(first, second) < GAME_POINTS || Math.abs(first - second) < 2;
}

/** Finished games won by the match's winner, then by its loser. */
export function gamesWon(games: readonly Game[], suddenDeath: boolean): [number, number] {
  const finished = games.filter((game) => isFinishedGame(game, suddenDeath));
  const won = finished.filter(([winner, loser]) => winner > loser).length;
  return [won, finished.length - won];
}

/** Whether a pair of numbers is small enough to count games, as "3-1" does, rather than points. */
export function mayCountGames(pair: Game): boolean {
  return Math.max(...pair) <= MOST_GAMES_WON;
}

/** Whether a count such as "3-1" is that of these games, from either side. */
export function countAgrees(count: Game, games: readonly Game[]): boolean {
  return gamesWon(games, true).toSorted().join() === count.toSorted().join();
}

/** The count, if a score is no more than that. In a match cut short, "3-1" is the points of its first game. */
export function bareCount(games: readonly Game[], status: ScoreRules['status']): Game | undefined {
  const [only, second] = games;
  return status === 'played' && only && !second && mayCountGames(only) ? only : undefined;
}

/** Whether one score says no more than another: "3-1" beside the points of those four games. */
export function isCountOf(score: string, fuller: string): boolean {
  const count = bareCount(readScore(score) ?? [], 'played');
  return count !== undefined && countAgrees(count, readScore(fuller) ?? []);
}

/** The games won by the winner and by the loser of a match played to its end; null if unknown. */
export function finalCount(outcome: Outcome): Game | null {
  if (outcome.status !== 'played') return null;
  const { games, countOnly = null } = outcome;
  let won = 0;
  for (const game of games) if (game[0] > game[1]) won++;
  return games.length > 0 ? [won, games.length - won] : countOnly;
}

export function wentToFive(outcome: Outcome): boolean {
  const count = finalCount(outcome);
  return count !== null && count[0] + count[1] === 5;
}

/** Whether the winner of a completed match lost this many games before winning one. */
export function wasWonFromDown(outcome: Outcome, down: number): boolean {
  if (outcome.status !== 'played') return false;
  return outcome.games.slice(0, down).filter(([winner, loser]) => winner < loser).length === down;
}

function gamesToWin(bestOf: BestOf): number {
  return (bestOf + 1) / 2;
}

export interface ScoreRules {
  status: 'played' | 'retired' | 'walkover' | 'disqualified';
  suddenDeath: boolean;
  /** Left out, either length will do. */
  bestOf?: BestOf | undefined;
}

function countProblem([won, lost]: Game, bestOf: BestOf | undefined): string | null {
  if (won <= lost) {
    return `The score is ${won}-${lost} in games. Give it from the winner's side, or mark a retirement.`;
  }
  if ((bestOf ? [bestOf] : ([3, 5] as const)).map(gamesToWin).includes(won)) return null;
  return `${won}-${lost} in games can't end a match that is best of ${bestOf ?? '3 or 5'}.`;
}

/** Why these games, given from the winner's side, cannot be a match; null if they can. */
export function scoreProblem(games: readonly Game[], rules: ScoreRules): string | null {
  const { status, suddenDeath, bestOf } = rules;
  const last = games.at(-1);
  if (!last) return null;
  if (status === 'walkover')
    return 'A walkover has no score. Leave it empty, or mark a retirement.';

  const count = bareCount(games, status);
  if (count) return countProblem(count, bestOf);

  const mayBeUnfinished = status !== 'played' && isGameInPlay(last);
  const bad = games
    .slice(0, mayBeUnfinished ? -1 : undefined)
    .find((game) => !isFinishedGame(game, suddenDeath));
  if (bad) {
    const ending = suddenDeath
      ? 'with sudden death at 10-all'
      : 'or by two clear points from 10-all';
    const hint =
      bad === last && Math.max(...last) < GAME_POINTS
        ? ' If a player retired there, mark a retirement.'
        : '';
    return `${bad.join('-')} can't end a game. Games go to 11, ${ending}.${hint}`;
  }

  const [won, lost] = gamesWon(games, suddenDeath);
  const needed = gamesToWin(bestOf ?? 5);
  if (status !== 'played') {
    return Math.max(won, lost) < needed
      ? null
      : `At ${won}-${lost} in games the match was over, so nobody could be ${status}.`;
  }
  return (
    countProblem([won, lost], bestOf) ??
    (last[0] > last[1] ? null : `The match was already won before the game of ${last.join('-')}.`)
  );
}
