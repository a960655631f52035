import type { Game } from '../../../squash/model.ts';
import { countAgrees, readScore, writeScore } from '../../../squash/rules/score.ts';

/* Other ways of printing a score, each rewritten as plain games. */

const GAME = String.raw`\d{1,2}[/-]\d{1,2}`;
const TEN_ALL = 10;

const AND_BETWEEN_GAMES = new RegExp(String.raw`(?<=${GAME}\)?),? (?:and|&) (?=${GAME})`, 'gi');
const RETIRED_LETTER = new RegExp(String.raw`(?<=${GAME}),? ?(?:\(r\)|\[r\]|r\.?(?=$| \())`, 'i');
const TIE_BREAK = new RegExp(String.raw`\b(11[/-]10|10[/-]11) ?[([](${GAME})[)\]]`, 'g');
const POINTS = String.raw`(?:\(\d\d?\)|-?\d\d?)`;
const LOSERS_POINTS = new RegExp(
  String.raw`(?<=\b(?:beats?|bt|def|d)\.? [^\d]+(?:\[[\d/]+\][^\d]+)?[ \t])${POINTS}(?:, ?${POINTS}){2,4}(?=\.?$| \(\d+ ?m)`,
);

/** "11-10 (4-2)" is 14-12, as the brackets count from 10-all; unless they end the score as its count of games. */
function withTieBreaks(line: string): string {
  return line.replace(TIE_BREAK, (whole, game: string, extra: string, at: number) => {
    const [points = [0, 0]] = readScore(extra) ?? [];
    const [low, high] = [Math.min(...points), Math.max(...points)];
    const gamesIn = (text: string): Game[] =>
      readScore(text.match(new RegExp(GAME, 'g'))?.join() ?? '') ?? [];
    const isLast = gamesIn(line.slice(at + whole.length)).length === 0;
    const isCount = isLast && countAgrees(points, gamesIn(line.slice(0, at) + game));
    if (high - low !== 2 || isCount) return whole;
    const [won, lost] = [TEN_ALL + high, TEN_ALL + low];
    return writeScore([game.startsWith('11') ? [won, lost] : [lost, won]]);
  });
}

/** "6, 4, (8), 9" gives each game's losing points, with the games lost in brackets or as minus. */
function fromLosersPoints(list: string): string {
  return writeScore(
    list.split(/, ?/).map((entry): Game => {
      const low = Number(entry.replace(/\D/g, ''));
      const high = Math.max(TEN_ALL + 1, low + 2);
      return /^\d/.test(entry) ? [high, low] : [low, high];
    }),
  );
}

export function withPlainGames(line: string): string {
  return withTieBreaks(line.replace(AND_BETWEEN_GAMES, ', '))
    .replace(RETIRED_LETTER, ' retired')
    .replace(LOSERS_POINTS, fromLosersPoints);
}

const FIGURES = /^(\D*(?:\[[\d/]+\]\D*)?\p{L}\D*?)((?:[ \t]+\d\d?){2,6})$/u;

/** Two rows of a scoreboard, each a player and her points, as one line; undefined if they are not. */
export function fromScoreboard(upper: string, lower: string): string | undefined {
  const [one, two] = [upper, lower].map((row) => {
    const [, player, figures] = FIGURES.exec(row) ?? [];
    return player && figures ? { player, points: figures.trim().split(/\s+/) } : undefined;
  });
  if (!one || one.points.length !== two?.points.length) return undefined;
  const games = one.points.map((points, index) => `${points}-${two.points[index]}`);
  return `${one.player} v ${two.player} ${games.join(', ')}`;
}
