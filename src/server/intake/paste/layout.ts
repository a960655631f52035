import type { Span } from '../../../squash/time/read-day.ts';
import type { TextLine } from './lines.ts';
import { areNames, nameRuns } from './name-runs.ts';
import { isTeamTie } from './no-match.ts';
import { fromScoreboard } from './score-forms.ts';
import { takeSetting } from './setting.ts';
import { isVerb, textsOf, tokensOf, type Token } from './tokens.ts';

/* Puts each match on a line of its own, however it was spread over lines or shared one. */

const SCORE_KINDS: Token['kind'][] = ['game', 'minutes', 'retired', 'walkover', 'disqualified'];
const MOST_LINES_A_MATCH = 5;
/** How a tournament's name ends, and no player's does. Masters and Tour are surnames. */
const TITLE =
  /\b(?:open|classic|championships?|cup|trophy|international|invitational|challenger?|tournament|nationals|series)(?: \d{4})?$/i;

/**
 * A line in letters: N for a name, P for one with a seed or a country, V for a verb, C for a lone
 * pair of numbers, S for more of a score, and X for a line that is no part of a match.
 */
export function shapeOf(plain: string, span: Span): string {
  const { rest, setting } = takeSetting(plain, span);
  const tokens = tokensOf(rest);
  const runs = nameRuns(tokens);
  const has = (kind: Token['kind']): boolean => textsOf(tokens, kind).length > 0;
  const isHeading = Object.keys(setting).length > 0 && !tokens.some(isVerb) && runs.length < 2;
  const isMarked = has('seed') || has('country');
  if (runs.length === 1 && !has('game') && TITLE.test(rest.trim())) return 'X';
  if (!areNames(runs) || has('bye') || isTeamTie(tokens) || (isHeading && !isMarked)) return 'X';
  const letters = tokens.map((token, index) => {
    if (runs.some(({ start }) => start === index)) return isMarked ? 'P' : 'N';
    if (isVerb(token)) return 'V';
    return token.kind === 'game' ? 'C' : SCORE_KINDS.includes(token.kind) ? 'S' : '';
  });
  return letters.join('').replace(/[CS]{2,}/g, 'S') || 'X';
}

const WHOLE_MATCH = /^(?:[NP](?:V|V?C)[NP][CS]*|[NP]S+[NP]|PPC?S+)$/;
const HAS_TWO_NAMES = /[NP].*[NP]/;

/** A lone pair of numbers may be a date, so it runs on only from a line that is left open. */
function runsOn(above: string, shape: string, plain: string): boolean {
  if (shape !== 'C') return shape === 'S';
  return (
    /(?:,|\band)$/.test(above) || /^\(?(?:[0-3]|1\d|\d(?=-1\d))-(?:\d|1\d)\)?[.,]?$/.test(plain)
  );
}

function joined(lines: TextLine[], plain = lines.map((it) => it.plain).join(' ')): TextLine[] {
  const text = lines.map((it) => it.text).join(' ');
  return lines.slice(0, 1).map((first) => ({ ...first, text, plain }));
}

/** How many lines, from the first of these, make up one match. */
function lengthOfMatch(lines: TextLine[], shapes: string[], followsName: boolean): number {
  const [first = 'X'] = shapes;
  let length = 1;
  if (!HAS_TWO_NAMES.test(first)) {
    const upTo = (index: number): string => shapes.slice(0, index + 1).join('');
    const last = shapes.findIndex((_, index) => WHOLE_MATCH.test(upTo(index)));
    // In a column of names and scores, only a verb shows which two belong together.
    if (last < 0 || (followsName && !upTo(last).includes('V'))) return 1;
    length = last + 1;
    if (/^[NP]S+[NP]$/.test(upTo(last))) return length;
  }
  const wraps = (index: number): boolean =>
    runsOn(lines[index - 1]?.plain ?? '', shapes[index] ?? '', lines[index]?.plain ?? '');
  while (wraps(length)) length++;
  return length;
}

function joinWrapped(lines: TextLine[], span: Span): TextLine[] {
  const shapes = lines.map(({ plain }) => shapeOf(plain, span));
  const whole: TextLine[] = [];
  for (let at = 0, followsName = false; at < lines.length;) {
    const next = lines.slice(at, at + MOST_LINES_A_MATCH);
    const nextShapes = shapes.slice(at, at + MOST_LINES_A_MATCH);
    const arePlayers = /^[NP],[NP]$/.test(nextShapes.slice(0, 2).join());
    const board = arePlayers
      ? fromScoreboard(next[0]?.plain ?? '', next[1]?.plain ?? '')
      : undefined;
    const length: number = board ? 2 : lengthOfMatch(next, nextShapes, followsName);
    whole.push(...joined(next.slice(0, length), board));
    followsName = length === 1 && (followsName ? /^[NP]?[CS]?$/ : /^[NP]$/).test(shapes[at] ?? '');
    at += length;
  }
  return whole;
}

/** After a semicolon, or after a score's comma or full stop, and ahead of a name or a seed. */
const BETWEEN_MATCHES = /; ?(?=[\p{L}[(])|(?<=\d\)?|m\)|mins\)|ret|w\/o)[.,] (?=[\p{Lu}[])/u;

function splitShared(line: TextLine, span: Span): TextLine[] {
  if (line.part !== undefined) return [line];
  const parts = line.plain.split(BETWEEN_MATCHES);
  const matches = parts.length > 1 ? parts.map((part) => shapeOf(part, span)) : [];
  if (matches.filter((shape) => HAS_TWO_NAMES.test(shape)).length < 2) return [line];
  return parts.map((plain, part) => ({ line: line.line, part, text: plain, plain }));
}

export function oneMatchALine(lines: TextLine[], span: Span): TextLine[] {
  return joinWrapped(lines, span).flatMap((line) => splitShared(line, span));
}
