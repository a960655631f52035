import { AS_STATED } from '../../../api/records/question.ts';
import { countryName, readCountry } from '../../../squash/players/countries.ts';
import type { Questions } from '../plan/questions.ts';
import { textHash } from '../rows/text-hash.ts';
import { quoted, type TextLine } from './lines.ts';
import { isHeadline } from './match-line.ts';
import { areNames, nameRuns } from './name-runs.ts';
import type { Setting } from './setting.ts';
import { isVerb, textsOf, type Token } from './tokens.ts';

/* Tells a line that is known to be no match from one that may be a match which was not read. */

const SIGNS_OF_A_MATCH: Token['kind'][] = [
  'seed',
  'country',
  'walkover',
  'retired',
  'disqualified',
  'postponed',
  'cancelled',
];
const TEAM_WORD = /^(?:team|juniors?|[ABC]|I+|U\d\d)$/i;
const PRINTERS_VERB = /^(?:bts?|def|d|vs?)\.?$/i;
const SMALL_WORDS_OF_PROSE = 4;
const MOST_POINTS = 30;
const WORDS_OF_TWO_NAMES = 4;

/** A short word is a country only in capitals, as "Ben" and "Jo" are names. */
function isCountry(text: string): boolean {
  const code = readCountry(text);
  return code !== null && countryName(code) !== code && (text.length > 3 || !/\p{Ll}/u.test(text));
}

/** Two whole games in a row, which a count of games or the state of one rally is not. */
export function hasPoints(tokens: Token[]): boolean {
  const areGames = tokens
    .filter(({ kind }) => kind !== 'gap')
    .map(({ kind, text }) => kind === 'game' && /9|\d\d/.test(text));
  return areGames.some((isGame, index) => isGame && areGames[index + 1]);
}

/** "[1] Wales 2-0 Canada": two countries and no points. */
export function isTeamTie(tokens: Token[]): boolean {
  const sides = tokens
    .filter(({ text }) => !TEAM_WORD.test(text))
    .map((token) => (/^[\p{L}&,]/u.test(token.text) && !isVerb(token) ? token.text : '|'))
    .join(' ')
    .split('|')
    .filter((side) => /\p{L}/u.test(side))
    .map((side) => side.trim());
  return sides.length === 2 && sides.every(isCountry) && !hasPoints(tokens);
}

/** "Ann One 11 9 11", where something has parted it from her opponent's row. */
function isScoreboardRow(tokens: Token[]): boolean {
  const letters = tokens.map(({ kind, text }) => {
    if (kind === 'number') return Number(text) <= MOST_POINTS ? 'p' : 'x';
    return kind === 'word' && /^\p{Lu}/u.test(text) ? 'N' : text === '\t' ? '' : ' ';
  });
  return /^[^N]*N[^N]*N.*(?<![px])p{2,7}(?![px])/.test(letters.join(''));
}

/** "Cairo (EGY)" or "(2)" beside a round or a date is part of a heading. */
export function looksLikeMatch(
  tokens: Token[],
  { round, day, draw, time }: Setting,
  followsMatch: boolean,
): boolean {
  if (tokens.some(isVerb) || isScoreboardRow(tokens)) return true;
  const count = (kind: Token['kind']): number => textsOf(tokens, kind).length;
  const signs = SIGNS_OF_A_MATCH.reduce((sum, kind) => sum + count(kind), 0);
  if (count('game') > 1) return count('word') > 0 || !(round ?? day ?? draw);
  if (round ?? day ?? draw) return count('word') > 0 && signs > 1;
  if (signs > 0) return true;

  const capitalised = textsOf(tokens, 'word').filter((word) => /^\p{Lu}/u.test(word));
  const figures = tokens.flatMap(({ text }) => text.match(/\b\d\d?\b/g) ?? []);
  const runs = nameRuns(tokens);
  const isPair = runs.length === 2 && areNames(runs) && runs.every(({ words }) => words.length > 1);
  const hasCount = figures.filter((figure) => /^[0-3]$/.test(figure)).length > 1;
  return (
    capitalised.length >= WORDS_OF_TWO_NAMES &&
    (hasCount || (isPair && (figures.length > 1 || followsMatch || time !== undefined)))
  );
}

/** A sentence or a headline may speak of a match, but with no seed or whole score it does not give one. */
export function isProse(tokens: Token[]): boolean {
  const givesMatch =
    hasPoints(tokens) ||
    tokens.some(({ kind, text }) => kind === 'seed' || PRINTERS_VERB.test(text));
  const small = textsOf(tokens, 'word').filter((word) => /^\p{Ll}/u.test(word));
  return !givesMatch && (small.length >= SMALL_WORDS_OF_PROSE || isHeadline(tokens));
}

/** Whichever the answer, the line gives nothing; to have it read, the owner corrects it. */
export function askAboutUnread(
  questions: Questions,
  { line, part, text }: TextLine,
  advice: string,
): void {
  questions.ask({
    line,
    part,
    kind: 'unread_line',
    about: textHash(text),
    question: `${quoted(text)} could not be read. ${advice} Correct the line, or go on without it.`,
    choices: [
      { value: AS_STATED, label: 'It is right as it stands: save the rest', meaning: true },
    ],
  });
}
