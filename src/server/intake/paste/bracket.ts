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

/** Whom each cell names. Later rounds often give only a surname, or an initial. */
function playersIn(cells: Cell[]): string[] {
  const inFull = new Map<string | undefined, string>();
  for (const { words } of cells) {
    const [first = '', ...others] = words;
    if (first.length < 2 || others.length === 0) continue;
    inFull.set(others.at(-1), words.join()).set([first[0], ...others].join(), words.join());
  }
  return cells.map(({ words }) => inFull.get(words.join()) ?? words.join());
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
    const players = playersIn(cells);
    const mentions = [...Map.groupBy(players, (player) => player).values()];
    const goingThrough = mentions.filter(({ length }) => length > 1).length;
    // A result that is printed twice repeats both its names together.
    const pairs = new Set(players.map((player, index) => `${player} ${players[index ^ 1]}`));
    if (goingThrough >= FEWEST_GOING_THROUGH && pairs.size > mentions.length) return cells[0]?.line;
  }
  return undefined;
}

export function bracketRefusal(line: number): ApiError {
  const message =
    'This looks like a bracket copied cell by cell, which does not show each round or winner. Paste the results as a list, with each round above its matches, as in "Ann One bt Bea Two 11-4, 11-6, 11-8".';
  return refusal([{ line, message }]);
}
