import { leader, type Side, winnersScore, type IncomingResult } from '../rows/incoming.ts';
import { RESULT_STATUSES, type ResultRecord } from '../../../api/records/match.ts';
import type { Game } from '../../../squash/model.ts';
import {
  countAgrees,
  gamesWon,
  isGameInPlay,
  mayCountGames,
  MOST_GAMES_WON,
  readScore,
  writeScore,
} from '../../../squash/rules/score.ts';
import { readOutcome } from '../paste/line-result.ts';
import { textsOf, tokensOf, type Token } from '../paste/tokens.ts';
import { RowFault } from '../rows/refusal.ts';
import { minutes } from './cells.ts';
import { splitName, type Entrants } from './entrant-cells.ts';
import { scoreByGames } from './game-cells.ts';
import * as matchCells from './match-cells.ts';
import type { Row } from './row.ts';
import { isPlaceholder } from './text-guard.ts';
import * as cells from './cells.ts';

export interface ScoreCell {
  score?: string | undefined;
  minutes?: number | undefined;
  status?: ResultRecord['status'] | undefined;
  /** Who won, if the cell says: by W or L, or by a count of games. */
  winner?: Side | undefined;
  /** In a match cut short, the side to which a count of games gives it. */
  awarded?: Side;
}

const VERDICT = /^(?:(w|won|win|beat|bt|def\.?|d\.?)|l|lost(?: to)?|loss)(?![\p{L}/.])[\s:,]*/iu;
/** Before a score it is short for "defeated". */
const CLOSING_DEFAULT = /\bdef(?:aulted)?\b\.?(?=\)?(?: ?\(?\d+ ?m\w*\)?)?$)/i;
const UNREAD: Token['kind'][] = [
  'word',
  'number',
  'seed',
  'country',
  'bye',
  'aside',
  'beat',
  'lost',
];

const isTally = (game: Game | undefined): game is Game => !!game && mayCountGames(game);

/** In a finished match every game has a winner, whatever it was played to. */
function agrees(tally: Game, games: Game[], isFinished: boolean): boolean {
  if (!isFinished) return countAgrees(tally, games);
  const led = [0, 1].map((side) => games.filter((game) => leader([game]) === side).length);
  return led.toSorted().join() === tally.toSorted().join();
}

/** Feeds award a match that was cut short to its winner as three games, beside the points played. */
function awardedTo([tally, ...games]: Game[]): Side | undefined {
  const last = games.at(-1);
  if (!isTally(tally) || !tally.includes(MOST_GAMES_WON) || !last || !isGameInPlay(last))
    return undefined;
  const [winner, won] = [leader([tally]), gamesWon(games, true)];
  const loser = winner === 0 ? 1 : 0;
  const isRestFinished = won[0] + won[1] === games.length - 1;
  return isRestFinished && won[loser] === tally[loser] && !won.includes(MOST_GAMES_WON)
    ? winner
    : undefined;
}

/** A count of games that the points don't bear out stays in the score, which is then reported. */
function splitTally(all: Game[], isFinished: boolean): { tally?: Game; games: Game[] } {
  const [first, last] = [all[0], all.at(-1)];
  if (all.length === 1)
    return isTally(first) && isFinished ? { tally: first, games: all } : { games: all };
  if (isTally(first) && agrees(first, all.slice(1), isFinished))
    return { tally: first, games: all.slice(1) };
  if (isFinished && isTally(last) && agrees(last, all.slice(0, -1), true)) {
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
  const isFinished = (status ?? stated ?? 'played') === 'played';
  const all = textsOf(tokens, 'game').flatMap((game) => readScore(game) ?? []);
  const byVerdict = verdict ? (verdict[1] ? 0 : 1) : undefined;
  const awarded = (status ?? stated) === 'walkover' ? undefined : awardedTo(all);
  if (awarded !== undefined) {
    return {
      score: writeScore(all.slice(1).filter(([one, two]) => one + two > 0)) || undefined,
      minutes: ending?.minutes,
      status: isFinished ? 'retired' : status,
      winner: byVerdict ?? awarded,
      awarded,
    };
  }
  const { tally, games } = splitTally(all, isFinished);
  const isNominal = status === 'walkover' && games.every(isTally);
  return {
    score: isNominal ? undefined : writeScore(games) || undefined,
    minutes: ending?.minutes,
    status,
    winner: byVerdict ?? (tally && !status ? leader([tally]) : undefined),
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
  const stated = row.optional('score', matchCells.score)?.replace(CLOSING_DEFAULT, 'default');
  const hasPoints = /\d\d/.test(`${result} ${stated}`);
  const score = (!hasPoints && scoreByGames(row, stated)) || stated;
  const isVerb = VERDICT.test(result ?? '');
  if (!score && /^def\.?$/i.test(result ?? ''))
    row.doubt(
      `"${result}" may mean defeated or a default. Write "beat" or "default", or the match is saved as played.`,
    );
  const ending = result && !isVerb ? resultStatus(matchCells.status.read(result)) : undefined;
  const text = [
    ending ? undefined : isVerb ? result : result?.replace(CLOSING_DEFAULT, 'default'),
    score,
  ]
    .filter(Boolean)
    .join(' ');
  const read = text ? readScoreCell(text, status ?? ending) : {};
  if (read.score && !readScore(read.score) && !row.isExported)
    row.doubt(`"${read.score}" is not a score, or a way for a match to end.`);
  return { ...read, status: read.status ?? ending };
}

/** Whatever its column is called, "w/o" or "ret." explains a score that is missing or short. */
function strayEnding(row: Row, score = ''): IncomingResult['status'] {
  if (row.hasColumn('status')) return undefined;
  for (const cell of row.strayCells.filter((each) => /^\(?(?:w.?o|walk|ret|rtd)/i.test(each))) {
    const ending = matchCells.status.read(cell);
    const isShort = Math.max(...gamesWon(readScore(score) ?? [], true)) < MOST_GAMES_WON;
    if (ending === 'walkover' ? score : ending !== 'retired' || !isShort) continue;
    row.notes.add(`"${cell}", in a column that is not known, was read as how the match ended.`);
    return resultStatus(ending);
  }
  return undefined;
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
  const status = read.status ?? ownStatus ?? stated ?? strayEnding(row, read.score);
  const side = winnerFirst ? 0 : (outcome?.winner ?? read.winner);
  const named = winnerFirst ? undefined : row.optional('winner', name);
  const isAsListed = entrants.some((entrant) => entrant.name === named);
  const winner = named && !isAsListed ? splitName(named).name : (named ?? side);
  if (winner === undefined) {
    if (!(read.score ?? status ?? outcome)) return undefined;
    throw new RowFault('The row has a result but no winner. Name the winner.');
  }
  const said = row.text('score') || row.text('result');
  if (
    /\p{L}/u.test(said) &&
    !isPlaceholder(said) &&
    Object.values(read).every((it) => it === undefined)
  )
    row.doubt(`The row has a winner, but its score says "${said}".`);
  const listed = winnerFirst ? 0 : entrants.findIndex((entrant) => entrant.name === winner);
  // A score in one cell may run from the winner's side, but a player's own columns are hers.
  const isBySide = row.hasColumn('games_one') || row.hasColumn('game_1_one') || read.awarded === 1;
  if (isBySide && listed >= 0 && read.winner === 1 - listed)
    row.doubt(
      `${entrants[listed]?.name} is named as the winner, but the games won say otherwise.`,
      'winner_lost_on_games',
    );
  const length = row.dispensable('minutes', minutes) ?? read.minutes ?? outcome?.minutes;
  const result = { winner, score: read.score, minutes: length, status };
  if (read.awarded !== undefined) {
    if (read.status && !/\p{L}{2}/u.test(row.text('score') + row.text('result')))
      row.notes.add('The points stop short of the games won, so this was read as a retirement.');
    return {
      ...result,
      score: winnersScore({ score: read.score, status: 'retired' }, read.awarded) || undefined,
    };
  }
  // A count of games between the names yields to the points in a column of their own.
  if (outcome?.score && (!read.score || outcome.score.includes(',')))
    return { ...result, score: winnersScore(outcome, side ?? 0) };
  if (winnerFirst || row.isExported) return result;
  return { ...result, scoreSide: named || outcome ? 'either' : 'first' };
}
