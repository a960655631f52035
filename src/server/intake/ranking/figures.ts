import type { ImportProblem } from '../../../api/records/import.ts';
import { refusal } from '../rows/refusal.ts';

/* With no header, a column is known by how it runs down the list: ranks rise, and points fall. */

export interface Figures {
  line: number;
  before: number[];
  after: number[];
}

type Column = (number | undefined)[];

const NAME_THE_COLUMNS = 'Put a header above the columns, such as Rank, Previous, Player, Points.';

/** Counted from either end, as a row may lack a cell in the middle. */
function columnsOf(rows: number[][]): Column[] {
  const width = Math.max(...rows.map(({ length }) => length));
  const places = Array.from({ length: width }, (_, at) => at);
  const columns = [...places, ...places.map((at) => -1 - at)].map((at) =>
    rows.map((row) => row.at(at)),
  );
  return [...new Map(columns.map((column) => [column.join(), column])).values()];
}

function runs(
  column: Column,
  isInStep: (above: number, value: number, at: number) => boolean,
): boolean {
  const filled = column.flatMap((value, at) => (value === undefined ? [] : { value, at }));
  return filled.every(({ value, at }, index) => {
    const above = filled[index - 1];
    return !above || isInStep(above.value, value, at);
  });
}

const isRank = (value: number | undefined): boolean =>
  value === undefined || (Number.isInteger(value) && value > 0);

export function ranksOf(rows: Figures[], notes: ImportProblem[]): Column {
  const line = rows[0]?.line ?? 1;
  const isLeading = rows.some(({ before }) => before.length > 0);
  const all = columnsOf(rows.map(({ before, after }) => (isLeading ? before : after)));
  const rising = all.filter((it) => it.every(isRank) && runs(it, (above, rank) => rank >= above));
  const unbroken = rising.filter((it) =>
    runs(
      it,
      (above, rank, at) => rank === above || rank === above + 1 || rank === (it[0] ?? 0) + at,
    ),
  );
  const moving = unbroken.filter((it) => new Set(it).size > 1);
  const full = moving.filter((it) => !it.includes(undefined));
  const [ranks, rival] =
    [full, moving, unbroken, rising, isLeading ? all : []].find((it) => it.length > 0) ?? [];
  if (!ranks || rival) {
    const message =
      all.length === 0
        ? 'These names have no ranks. Write each rank before its name, as in "1 Ann One".'
        : `It is not clear which number is the rank. ${NAME_THE_COLUMNS}`;
    throw refusal([{ line, message }]);
  }
  if (all.length > 1 && ranks !== all[0]) {
    const message = `The rank was read as ${ranks[0]}, from the column that runs in order. If that is wrong: ${NAME_THE_COLUMNS}`;
    notes.push({ line, message });
  }
  for (const [at, row] of rows.entries()) {
    const [above = 0, rank = Infinity] = [ranks[at - 1], ranks[at]];
    if (rank < above)
      notes.push({ line: row.line, message: `Rank ${rank} comes after ${above}. Check both.` });
  }
  return ranks;
}

/** In "12 345", as two figures of a line without cells. */
const joined = (figures: number[]): number[] =>
  figures.flatMap((figure, at) => {
    const next = figures[at + 1];
    return next !== undefined && next < 1000 && figure < 1000 ? figure * 1000 + next : [];
  });

/** The tour ranks by average, so total points fall only on the whole. Years of birth may do so too. */
function mayBeTotals(column: Column): boolean {
  const filled = column.filter((value) => value !== undefined);
  const half = Math.ceil(filled.length / 2);
  const steps = filled.slice(half).map((value, at) => Math.sign((filled[at] ?? 0) - value));
  const areYears = filled.every((value) => value > 1940 && value < 2040);
  return (filled[0] ?? 0) >= 100 && !areYears && steps.reduce((sum, step) => sum + step, 0) > 0;
}

export function pointsOf(rows: Figures[], ranks: Column, notes: ImportProblem[]): Column {
  const line = rows[0]?.line ?? 1;
  const all = columnsOf(rows.map(({ after }) => after)).filter((it) => it.join() !== ranks.join());
  if (all.length === 0) return [];
  const falls = (column: Column): boolean => runs(column, (above, points) => points <= above);
  const largest = Math.max(...all.map(([first = 0]) => first));
  const [points] = all.filter(falls).sort(([a = 0], [b = 0]) => b - a);
  // A smaller column that happens to fall may be the thousands of "12 345", or events played.
  const isSure = points && (points[0] === largest || (points[0] ?? 0) >= 100);
  const spaced = rows.map(({ after }) => joined(after)[0] ?? after[0]);
  const taken = isSure
    ? points
    : ([spaced].find((it) => (it[0] ?? 0) > largest && falls(it)) ??
      all.find((it) => it[0] === largest && mayBeTotals(it)));
  if (!taken) {
    const message = `No points were read, as no column of them falls down the list. ${NAME_THE_COLUMNS}`;
    notes.push({ line, message });
  } else if (all.length > 1) {
    const message = `The points were read as ${taken[0]?.toLocaleString('en-GB')}, and other numbers after the name were left out.`;
    notes.push({ line, message });
  }
  return taken ?? [];
}
