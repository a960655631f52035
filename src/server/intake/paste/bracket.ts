import type { ApiError } from '../../../api/errors.ts';
import { nameWords } from '../../../squash/players/names.ts';
import type { Span } from '../../../squash/time/read-day.ts';
import { refusal } from '../rows/refusal.ts';
import { shapeOf } from './layout.ts';
import type { TextLine } from './lines.ts';
import { nameRuns } from './name-runs.ts';
import { takeSetting } from './setting.ts';
import { textsOf, tokensOf } from './tokens.ts';

/** The smallest bracket repeats its two finalists. */
const FEWEST_GOING_THROUGH = 2;
const GROUP = /\b(?:group|pool|box|robin)\b/i;

interface Cell {
  line: number;
  words: string[];
}

/** Later rounds often give only a surname, or an initial. */
function isSamePlayer({ words: a }: Cell, { words: b }: Cell): boolean {
  const [[first = '', ...others], longer] = a.join('').length < b.join('').length ? [a, b] : [b, a];
  if (others.length === 0) return first === longer.at(-1);
  const isFirstAlike = first.length === 1 ? longer[0]?.startsWith(first) : first === longer[0];
  return Boolean(isFirstAlike) && others.join() === longer.slice(1).join();
}

/** The names that stand beside a score with no "bt", under each heading. */
function cellsByHeading(lines: TextLine[], span: Span): Cell[][] {
  const read = lines.map(({ line, plain }) => {
    const { rest, setting } = takeSetting(plain, span);
    const tokens = tokensOf(rest);
    const hasScore = textsOf(tokens, 'game').length > 0 || textsOf(tokens, 'number').length > 1;
    const isWon = tokens.some(({ kind }) => kind === 'beat' || kind === 'lost');
    return { line, plain, setting, tokens, hasScore, isWon };
  });
  const groups: Cell[][] = [[]];
  let isGroupStage = false;
  for (const [index, { line, plain, setting, tokens }] of read.entries()) {
    const near = read.slice(Math.max(0, index - 2), index + 3);
    if (setting.round ?? setting.day ?? setting.draw) groups.push([]);
    if (setting.round ?? GROUP.test(plain)) isGroupStage = GROUP.test(plain);
    const isCell = near.some(({ hasScore }) => hasScore) && !near.some(({ isWon }) => isWon);
    // Two names about a "v" or a count of games, or ahead of their points, are a match on one line.
    if (!isCell || isGroupStage || /^X|^[NP]V?C?[NP][CS]*$/.test(shapeOf(plain, span))) continue;
    for (const { words } of nameRuns(tokens))
      groups.at(-1)?.push({ line, words: nameWords(words.join(' ')) });
  }
  return groups;
}

/**
 * A bracket's cells are copied across its rounds, and their order says neither who met whom nor who
 * won. It shows itself by the players who come up again under one heading, beside new opponents.
 */
export function startOfBracket(lines: TextLine[], span: Span): number | undefined {
  for (const cells of cellsByHeading(lines, span)) {
    const firsts = cells.map((cell) => cells.findIndex((other) => isSamePlayer(cell, other)));
    const again = firsts.filter((first, index) => first < index);
    // A result that is printed twice repeats both its names together.
    const pairs = new Set(firsts.map((first, index) => `${first} ${firsts[index ^ 1]}`));
    if (new Set(again).size >= FEWEST_GOING_THROUGH && pairs.size !== new Set(firsts).size)
      return cells[0]?.line;
  }
  return undefined;
}

export function bracketRefusal(line: number): ApiError {
  const message =
    'This looks like a bracket copied cell by cell, which does not show each round or winner. Paste the results as a list, with each round above its matches, as in "Ann One bt Bea Two 11-4, 11-6, 11-8".';
  return refusal([{ line, message }]);
}
