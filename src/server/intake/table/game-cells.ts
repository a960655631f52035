import type { Game } from '../../../squash/model.ts';
import { gamesWon, isGameInPlay, writeScore, MOST_GAMES_WON } from '../../../squash/rules/score.ts';
import { RowFault } from '../rows/refusal.ts';
import { GAME_NUMBERS, type Column } from './column-names.ts';
import type { Row } from './row.ts';
import * as cells from './cells.ts';
import * as matchCells from './match-cells.ts';

const points = cells.wholeNumber(0, 99);
const gameCount = cells.wholeNumber(0, MOST_GAMES_WON);

/** A game that was not played may be empty or 0-0. */
function pair(row: Row, columns: [Column, Column], reader: cells.CellReader<number>): Game[] {
  const [one, two] = columns.map((column) => row.optional(column, reader));
  if (!one && !two) return [];
  if (one !== undefined && two !== undefined) return [[one, two]];
  const [first, second] = columns.map((column) => row.heading(column));
  throw new RowFault(`Only one of ${first} and ${second} is filled in. Fill in both.`);
}

/** A score that is spread over a column a game, or a column for each player's points, as one text. `count` is its games, if another cell gives them. */
export function scoreByGames(row: Row, count?: string): string {
  const written = GAME_NUMBERS.flatMap((n) => row.optional(`game_${n}`, matchCells.score) ?? []);
  const games = GAME_NUMBERS.flatMap((n) => pair(row, [`game_${n}_one`, `game_${n}_two`], points));
  if (count) return [count, writeScore(games), ...written].filter(Boolean).join(', ');
  const stated = pair(row, ['games_one', 'games_two'], gameCount);
  // Each player's own columns leave no doubt about who won three games.
  const counted = [gamesWon(games, true)].filter((won) => won.includes(MOST_GAMES_WON));
  // Where the games won outrun the points, the next game's 0-0 is where play stopped.
  const next = GAME_NUMBERS[games.length];
  const isStopped =
    stated.flat().includes(MOST_GAMES_WON) &&
    games.length > 0 &&
    counted.length === 0 &&
    !games.some(isGameInPlay) &&
    next &&
    row.optional(`game_${next}_one`, points) === 0;
  if (isStopped) games.push([0, 0]);
  const score = writeScore([...(stated.length > 0 ? stated : counted), ...games]);
  return [score, ...written].filter(Boolean).join(', ');
}
