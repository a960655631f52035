import { type Side, winnersScore, type IncomingResult } from '../rows/incoming.ts';
import { RESULT_STATUSES, type ResultRecord } from '../../../api/records/match.ts';
import type { Game } from '../../../squash/model.ts';
import { gamesWon, readScore, writeScore } from '../../../squash/rules/score.ts';
import { readOutcome } from '../paste/line-result.ts';
import { textsOf, tokensOf, type Token } from '../paste/tokens.ts';
import { RowFault } from '../rows/refusal.ts';
import { minutes } from './cells.ts';
import { splitName, type Entrants } from './entrant-cells.ts';
import { scoreByGames } from './game-cells.ts';
import * as matchCells from './match-cells.ts';
import type { Row } from './row.ts';
import * as cells from './cells.ts';

export interface ScoreCell {
  score?: string | undefined;
  minutes?: number | undefined;
  status?: ResultRecord['status'] | undefined;
  /** Who won, if the cell says: by W or L, or by a count of games. */
  winner?: Side | undefined;
}

const VERDICT = /^(?:(w|won|win)|l|lost|loss)(?![\p{L}/.])[\s:,]*/iu;
const UNREAD: Token['kind'][] = ['word', 'number', 'seed', 'country', 'bye', 'aside'];

const isTally = (game: Game | undefined): game is Game => !!game && Math.max(...game) <= 3;

function agrees(tally: Game, games: Game[]): boolean {
  return gamesWon(games, true).toSorted().join() === tally.toSorted().join();
}

/** A count of games that the points don't bear out stays in the score, which is then reported. */
function splitTally(all: Game[], isFinished: boolean): { tally?: Game; games: Game[] } {
  const [first, last] = [all[0], all.at(-1)];
  if (all.length === 1)
    return isTally(first) && isFinished ? { tally: first, games: all } : { games: all };
  if (isTally(first) && agrees(first, all.slice(1))) return { tally: first, games: all.slice(1) };
  if (isFinished && isTally(last) && agrees(last, all.slice(0, -1))) {
    return { tally: last, games: all.slice(0, -1) };
  }
  return { games: all };
}

/** Reads "3-1: 11-8, 9-11, 11-4, 11-6 (52m)" and its kin. Other text is kept as the score. */
export function readScoreCell(cell: string, stated?: ResultRecord['status']): ScoreCell {
  const plain = readScore(cell);
  if (plain && !plain.some(isTally)) return { score: cell };

  const verdict = VERDICT.exec(cell);
  const tokens = tokensOf(cell.slice(verdict?.[0].length).replace(/[‐‑‒–—−]/g, '-'));
  if (tokens.some(({ kind }) => UNREAD.includes(kind))) return { score: cell };
  const ending = readOutcome(tokens, [{ kind: 'beat', text: '' }]);
  const status = ending?.status === 'played' ? undefined : ending?.status;
  const all = textsOf(tokens, 'game').flatMap((game) => readScore(game) ?? []);
  const { tally, games } = splitTally(all, (status ?? stated ?? 'played') === 'played');
  const byTally = tally && !status && tally[0] !== tally[1] ? tally[0] > tally[1] : undefined;
  const firstWon = verdict ? Boolean(verdict[1]) : byTally;
  const isNominal = status === 'walkover' && games.every(isTally);
  return {
    score: isNominal ? undefined : writeScore(games) || undefined,
    minutes: ending?.minutes,
    status,
    winner: firstWon === undefined ? undefined : firstWon ? 0 : 1,
  };
}

const name = cells.line();
const asTyped = { expected: '', read: (cell: string): string => cell };

const resultStatus = (word: unknown): IncomingResult['status'] =>
  RESULT_STATUSES.find((status) => status === word);

function readScores(row: Row, status: IncomingResult['status']): ScoreCell {
  const exact = row.isExported && row.optional('score', asTyped);
  if (exact && /^'.{1,200}$/.test(exact)) return { score: exact.slice(1) };

  const result = row.optional('result', matchCells.score);
  const stated = row.optional('score', matchCells.score);
  const hasPoints = /\d\d/.test(`${result} ${stated}`);
  const score = (!hasPoints && scoreByGames(row, stated)) || stated;
  const ending = result ? resultStatus(matchCells.status.read(result)) : undefined;
  const text = [ending ? undefined : result, score].filter(Boolean).join(' ');
  const read = text ? readScoreCell(text, status ?? ending) : {};
  return { ...read, status: read.status ?? ending };
}

export function readResult(
  row: Row,
  { entrants, outcome, winnerFirst }: Entrants,
): IncomingResult | undefined {
  const stated = resultStatus(row.optional('status', matchCells.status));
  const read = readScores(row, stated);
  if (stated && read.status && stated !== 'played' && stated !== read.status) {
    throw new RowFault(`The status is ${stated}, but the score says ${read.status}. Keep one.`);
  }
  const ownStatus = outcome?.status === 'played' ? undefined : outcome?.status;
  const status = read.status ?? ownStatus ?? stated;
  const side = winnerFirst ? 0 : (outcome?.winner ?? read.winner);
  const named = winnerFirst ? undefined : row.optional('winner', name);
  const isAsListed = entrants.some((entrant) => entrant.name === named);
  const winner = named && !isAsListed ? splitName(named).name : (named ?? side);
  if (winner === undefined) {
    if (!(read.score ?? status ?? outcome)) return undefined;
    throw new RowFault('The row has a result but no winner. Name the winner.');
  }
  const length = row.optional('minutes', minutes) ?? read.minutes ?? outcome?.minutes;
  const result = { winner, score: read.score, minutes: length, status };
  // A count of games between the names yields to the points in a column of their own.
  if (outcome?.score && (!read.score || outcome.score.includes(',')))
    return { ...result, score: winnersScore(outcome, side ?? 0) };
  if (winnerFirst || row.isExported) return result;
  return { ...result, scoreSide: named || outcome ? 'either' : 'first' };
}
