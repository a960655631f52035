import type { Game } from '../../../squash/model.ts';
import {
  countAgrees,
  mayCountGames,
  readScore,
  writeScore,
  MOST_GAMES_WON,
} from '../../../squash/rules/score.ts';
import { type Side, leader, type IncomingResult } from '../rows/incoming.ts';
import { textsOf, type Token } from './tokens.ts';

/** A result in text, whose points still run as they were written. */
export type LineResult = IncomingResult & { winner: Side | undefined };

export interface ResultReading {
  /** Undefined for a fixture. */
  outcome: LineResult | undefined;
  used: Token[];
  warnings: string[];
}

const STOPPAGES = ['walkover', 'retired', 'disqualified'] as const;
const MOST_MINUTES = 999;

interface Score {
  /** The games that each won, as in "3-1". */
  count?: Game;
  games: Game[];
}

/** Parts the count of games from the points. A small last game that is no count of the others stays a game. */
function scoreOf(pairs: Game[], wasFinished: boolean, partsNames: boolean): Score {
  const [first, last] = [pairs[0], pairs.at(-1)];
  if (first && mayCountGames(first) && (wasFinished || partsNames || pairs.length > 1))
    return { count: first, games: pairs.slice(1) };
  if (last && wasFinished && countAgrees(last, pairs.slice(0, -1)))
    return { count: last, games: pairs.slice(0, -1) };
  return { games: pairs };
}

function minutesOf({ text }: Token): number {
  return (text.match(/\d+/g) ?? []).reduce((sum, number) => sum * 60 + Number(number), 0);
}

function statedWinner(between: Token[]): Side | undefined {
  const says = (kind: Token['kind']): boolean => textsOf(between, kind).length > 0;
  if (says('lost')) return 1;
  return says('beat') || (says('walkover') && !says('versus')) ? 0 : undefined;
}

function winnerByScore({ count, games }: Score, wasFinished: boolean): Side | undefined {
  const byCount = count && leader([count]);
  // Whoever retires may have been ahead, so only a count that awards the match shows its winner.
  if (!wasFinished) return count?.includes(MOST_GAMES_WON) ? byCount : undefined;
  if (byCount === 0 && leader(games) === 1) return undefined;
  return byCount ?? (games.length > 1 ? leader(games) : undefined);
}

function warningsAbout({ count, games }: Score, { status, winner }: LineResult): string[] {
  if (!count || games.length === 0) return [];
  const written = writeScore([count]);
  if (status !== 'played') {
    return winner === 1 ? ["The points were read from the first player's side. Check them."] : [];
  }
  const isAtOdds = !countAgrees(count, games) || (winner === 0 && leader([count]) === 1);
  return isAtOdds
    ? [`The line says ${written} in games, but its points do not add up to that.`]
    : [];
}

/** The result in a line, given what stands between its two names. */
export function readResultIn(tokens: Token[], between: Token[]): ResultReading {
  const status = STOPPAGES.find((kind) => textsOf(tokens, kind).length > 0) ?? 'played';
  const wasFinished = status === 'played';
  const pairs = textsOf(tokens, 'game').flatMap((text) => readScore(text) ?? []);
  const score = scoreOf(pairs, wasFinished, textsOf(between, 'game').length > 0);
  const { count, games } = score;
  const winner = statedWinner(between) ?? winnerByScore(score, wasFinished);
  if (winner === undefined && wasFinished && games.length === 0)
    return { outcome: undefined, used: [], warnings: [] };

  const length = tokens.find(
    (token) => token.kind === 'minutes' && minutesOf(token) > 0 && minutesOf(token) <= MOST_MINUTES,
  );
  const isNominal = status === 'walkover' && games.every(mayCountGames);
  const figures = count && wasFinished && games.length === 0 ? [count] : games;
  const outcome: LineResult = {
    winner,
    score: isNominal ? undefined : writeScore(figures) || undefined,
    minutes: length && minutesOf(length),
    status,
  };
  const used = tokens.filter((token) => ['game', status].includes(token.kind) || token === length);
  return { outcome, used, warnings: warningsAbout(score, outcome) };
}

export function readOutcome(tokens: Token[], between: Token[]): LineResult | undefined {
  return readResultIn(tokens, between).outcome;
}
