import { GROUP_SIZE, groupSchedule } from '../../../squash/draws/groups/schedule.ts';
import { nameKey } from '../../../squash/players/names.ts';
import { MOST_GAMES_WON } from '../../../squash/rules/score.ts';
import type { Questions } from '../plan/questions.ts';
import { refusal } from '../rows/refusal.ts';
import { isFilled, playerAt, type FilledSlot } from './bracket.ts';
import { plainText, readGroupCell, readSeedCell, stackedIn, type GroupCell } from './cells.ts';
import type { Template } from './markup.ts';
import { entrantOf, type Meeting } from './matches.ts';
import { readResult, type Pair } from './result.ts';

/* One round-robin template: `team-1` is a row's player, and `1v2` her score against row 2. */

const MAX_ROWS = 8;
const TEAM = /^team-?0*([1-9]\d?)$/;
const CELL = /^(\d)v(\d)$/;

export interface GroupTable {
  line: number;
  headings: string[];
  name: string | undefined;
  /** Each row's player, and after her any reserve who took her place. */
  rows: FilledSlot[][];
  /** By name, such as `1v2`. */
  cells: Map<string, GroupCell & { line: number }>;
}

export function isGroupTable({ parameters }: Template): boolean {
  return [TEAM, CELL].every((form) => parameters.keys().some((key) => form.test(key)));
}

export function readGroupTable(template: Template, questions: Questions): GroupTable {
  const { parameters } = template;
  const rows: FilledSlot[][] = [];
  const cells: GroupTable['cells'] = new Map();
  for (const [key, { value, line }] of parameters) {
    if (CELL.test(key)) cells.set(key, { ...readGroupCell(value), line });
    const row = Number(TEAM.exec(key)?.[1]);
    if (!row) continue;
    if (row > MAX_ROWS)
      throw refusal([{ line, message: `A group may have at most ${MAX_ROWS} players.` }]);
    const seeds = stackedIn(parameters.get(key.replace('team', 'seed'))?.value ?? '');
    rows[row - 1] = stackedIn(value)
      .map((markup, index) => ({
        line,
        player: playerAt({ value: markup, line }, questions),
        seed: readSeedCell(seeds[index] ?? ''),
        scores: [],
      }))
      .filter((slot) => isFilled(slot));
  }
  const headings = template.headings.map(plainText);
  const title = headings.findLast((heading) =>
    /\b(group|pool|grupp[eo]|grupo|groupe)\b/i.test(heading),
  );
  return {
    line: template.line,
    headings,
    name: title?.replace(/\b(group|pool|grupp[eo]|grupo|groupe)\b/i, '').trim() || undefined,
    rows: Array.from(rows, (row) => row ?? []),
    cells,
  };
}

type RowPair = [number, number];

/** The pairs of rows that can play at one time, so that each pair meets once. */
function roundsOf(size: number): RowPair[][] {
  const rows = Array.from({ length: Math.max(size, GROUP_SIZE) }, (_, row) => row);
  if (rows.length === GROUP_SIZE) {
    const usual = Map.groupBy(groupSchedule(rows.map(String)), ({ round }) => round);
    return [...usual.values()].map((round) => round.map(({ pair: [a, b] }) => [+a, +b]));
  }
  // The circle method: with an even number, the last row meets whoever would sit out.
  const count = size % 2 === 0 ? size - 1 : size;
  const pairs = rows.flatMap((a) => rows.slice(a + 1).map((b): RowPair => [a, b]));
  return [...Map.groupBy(pairs, ([a, b]) => (a + (b === count ? a : b)) % count).values()];
}

/** In a row that a reserve shares, a remark beside the score names the one who played. */
function whoPlayed(
  row: FilledSlot[],
  cells: (GroupCell & { line: number })[],
  key: string,
  questions: Questions,
): FilledSlot | undefined {
  const [cell] = cells;
  if (row.length < 2 || !cell) return row[0];
  const remarks = cells.map(({ remark }) => remark).join(' ');
  const words = new Set(remarks.split(/[^\p{L}'’-]+/u).map(nameKey));
  const wordsFound = ({ player }: FilledSlot): number =>
    player.name.split(' ').filter((word) => words.has(nameKey(word))).length;
  const [best, next] = row.toSorted((a, b) => wordsFound(b) - wordsFound(a));
  if (best && next && wordsFound(best) > wordsFound(next)) return best;
  const names = row.map(({ player }) => player.name);
  return questions.ask({
    line: cell.line,
    kind: 'reserve',
    about: `${key} ${names.join(', ')}`,
    question: `Who played the match that ended "${cell.text}": ${names.join(' or ')}? They share a row of the group, and the article doesn’t say.`,
    choices: [
      ...row.map((slot) => ({ value: slot.player.name, label: slot.player.name, meaning: slot })),
      { value: 'leave_out', label: 'Leave the match out', meaning: undefined, isAsStated: true },
    ],
  });
}

/** A match stands in both players' rows, each from her own side, and so is given twice. */
function copiesOf(
  { rows, cells }: GroupTable,
  [a, b]: RowPair,
  columns: number,
  questions: Questions,
): { copies: Omit<Meeting, 'round'>[]; lateness: number } {
  const key = `${a + 1}v${b + 1}`;
  const both = [cells.get(key), cells.get(`${b + 1}v${a + 1}`)];
  const said = both.filter((cell) => cell !== undefined).filter(({ text }) => text);
  const scored = said.filter(({ games, ending }) => games.length > 0 || ending);
  const [one, two] = [a, b].map((row) => whoPlayed(rows[row] ?? [], scored, key, questions));
  if (!one || !two || !said[0]) return { copies: [], lateness: MAX_ROWS };
  const entrants: Meeting['entrants'] = [entrantOf(one), entrantOf(two)];
  if (scored.length === 0) {
    const doubt = `"${said[0].text}" gives no score for ${one.player.name} v ${two.player.name}.`;
    return { copies: [{ line: said[0].line, entrants, doubt }], lateness: MAX_ROWS };
  }
  const ending = scored.find((cell) => cell.ending)?.ending;
  const copies = scored.map((cell) => {
    const scoring = (slot: FilledSlot, side: 0 | 1): FilledSlot => ({
      ...slot,
      player: { ...slot.player, isBold: both[side]?.isBold ?? false },
      scores: Array.from({ length: Math.max(columns, cell.games.length) }, (_, game) => ({
        points: cell.games.slice(game, game + 1).map((each) => each[cell === both[side] ? 0 : 1]),
        ending,
      })),
    });
    const pair: Pair = [scoring(one, 0), scoring(two, 1)];
    return { line: cell.line, entrants, ...readResult(pair, undefined) };
  });
  const turnOf = (slot: FilledSlot, row: FilledSlot[] = []): number =>
    2 * row.indexOf(slot) - (row.length - 1);
  return { copies, lateness: turnOf(one, rows[a]) + turnOf(two, rows[b]) };
}

/**
 * The matches that have begun. A table gives no rounds, so they take the usual order, but that a
 * reserve's come after those of the player replaced, and unplayed ones last.
 */
export function groupMatches(table: GroupTable, group: string, questions: Questions): Meeting[] {
  const isBestOfFive = table.cells
    .values()
    .some(({ games }) => games.filter(([own, other]) => own > other).length >= MOST_GAMES_WON);
  const latenessOf = (round: { lateness: number }[]): number =>
    round.reduce((sum, { lateness }) => sum + lateness, 0);
  return roundsOf(table.rows.length)
    .map((pairs) => pairs.map((pair) => copiesOf(table, pair, isBestOfFive ? 5 : 3, questions)))
    .sort((a, b) => latenessOf(a) - latenessOf(b))
    .flatMap((round, index) =>
      round
        .flatMap(({ copies }) => copies)
        .map((copy) => ({ ...copy, group, round: `Pool Round ${index + 1}` })),
    );
}
