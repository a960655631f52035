import { nameKey } from '../../../squash/players/names.ts';
import { pointsIn } from '../../../squash/tour/rankings/read-figure.ts';
import { MAX_LINE_LENGTH } from '../paste/lines.ts';
import { refusal, RowFault, tryEveryRow } from '../rows/refusal.ts';
import * as cells from '../table/cells.ts';
import type { TableLine } from '../table/columns.ts';
import { isErrorCell } from '../table/error-cells.ts';
import { plainly } from '../table/row.ts';
import { isPlaceholder } from '../table/text-guard.ts';
import { dateIn, readHeading, type Heading, type ListRow } from './heading.ts';
import { nameIn, readListLine } from './list-line.ts';
import { leftOut, type ListRows } from './read-printed.ts';

/** Each column's headings, by their letters alone, the surest first. */
const HEADINGS = {
  rank: [/^(world|current|new|psa)?rank(ing)?(no)?$/, /^(pos|position|place|rk|wr)$/, /^(#|no)$/],
  name: [/^(player|playername|name|fullname|athlete)s?$/],
  first: [/^(first|given|fore)names?$/],
  surname: [/^(sur|last|family)name$/],
  country: [/^(country|countrycode|nation|nationality|nat|ctry)$/],
  points: [
    /^(ranking)?(points|pts)$/,
    /^(av(era)?ge?(points|pts)?|pointsaverage)$/,
    /^total(points|pts)?$/,
  ],
  date: [/^(ranking|list)?(date|day|week|month)$/, /^(asof|published)$/],
  draw: [/^(draw|gender|sex|tour|category|division)$/],
};
type Column = keyof typeof HEADINGS;
/** Ties and doubled rows leave one list with fewer ranks and names than rows, but not this few. */
const ONCE_EACH = 0.6;

function placesOf({ cells: headings }: TableLine, column: Column): number[] {
  const keys = headings.map((heading) => nameKey(heading));
  const fitting = HEADINGS[column].map((pattern) =>
    keys.flatMap((key, at) => (pattern.test(key) ? at : [])),
  );
  return fitting.find(({ length }) => length > 0) ?? [];
}

export function isListHeader(line: TableLine): boolean {
  const has = (column: Column): boolean => placesOf(line, column).length > 0;
  return has('rank') && (has('name') || has('surname'));
}

function columnsOf(header: TableLine): Map<Column, number> {
  const columns = new Map<Column, number>();
  for (const column of Object.keys(HEADINGS) as Column[]) {
    const [at, rival] = placesOf(header, column);
    if (at === undefined) continue;
    if (rival !== undefined) {
      const message = `Two columns, "${header.cells[at]}" and "${header.cells[rival]}", stand for the same thing. Remove or rename one.`;
      throw refusal([{ line: header.line, message }]);
    }
    columns.set(column, at);
  }
  return columns;
}

function readRow(
  row: TableLine,
  columns: Map<Column, number>,
  heading: Heading,
  { rows, doubts }: ListRows,
): ListRow {
  const above = rows.at(-1);
  const { line } = row;
  const text = (column: Column): string => {
    const cell = row.cells[columns.get(column) ?? -1]?.trim() ?? '';
    if (isErrorCell(cell))
      throw new RowFault(`A cell holds the spreadsheet error ${cell}. Correct or empty it.`);
    return isPlaceholder(cell) ? '' : plainly(cell.slice(0, MAX_LINE_LENGTH));
  };
  const wrong = (column: Column, expected: string): never => {
    const found = text(column) ? `"${text(column)}"` : 'nothing';
    throw new RowFault(`Expected ${expected}, but found ${found}.`);
  };
  const parts = columns.has('surname')
    ? [text('first') || text('name'), text('surname')]
    : [text('name')];
  const player = readListLine(parts.join(' '));
  if (player.words.length === 0 || player.unread.length > 0 || /[<>]/.test(text('name')))
    wrong('name', 'a player’s name');
  const points = text('points')
    ? (pointsIn(text('points')) ?? wrong('points', 'points such as 12,345'))
    : undefined;
  const ranks = readListLine(text('rank'));
  const isSharing = !/\d/.test(text('rank')) && points !== undefined && points === above?.points;
  const [rank, rival] = isSharing ? [above?.rank] : ranks.before;
  const { country } = readListLine(text('country'));
  if (text('country') && !country) {
    const question = `"${text('country')}" is not a known country. As it stands, the cell is left out.`;
    doubts.push({ line, question });
  }
  const name = nameIn(player.words);
  if (player.before.length + player.after.length > 0)
    doubts.push({
      line,
      question: `"${parts.join(' ')}" holds a number. As it stands, it is read as ${name}.`,
    });
  return {
    line,
    rank: (rival === undefined && rank) || wrong('rank', 'a rank such as 5 or T5'),
    name,
    country: country ?? player.country,
    points,
    draw: text('draw')
      ? (cells.draw.read(text('draw')) ?? wrong('draw', 'men or women'))
      : heading.draw,
    date: text('date')
      ? (dateIn(text('date'), line) ?? wrong('date', 'a date such as 2030-05-01'))
      : heading.date,
  };
}

/**
 * Whether a column of dates tells of each player, as the day of her best rank does. Under the
 * dates of several lists, the same ranks or the same players come again.
 */
function datesThePlayers(rows: ListRow[], headings: Map<ListRow, Heading>): boolean {
  const dated = rows.filter((row) => row.date !== headings.get(row)?.date);
  return (
    dated.length > 0 &&
    [...Map.groupBy(dated, ({ draw }) => draw).values()].every((list) => {
      const distinct = (of: (row: ListRow) => unknown): number => new Set(list.map(of)).size;
      const isMostlyOnce =
        Math.min(
          distinct(({ rank }) => rank),
          distinct(({ name }) => name),
        ) >
        list.length * ONCE_EACH;
      const firsts = new Set(list.flatMap(({ rank, date }) => (rank === 1 ? [date?.text] : [])));
      return distinct(({ date }) => date?.text) > 1 && isMostlyOnce && firsts.size < 2;
    })
  );
}

/** A table whose header names its columns. Titles above it, or between its rows, give dates and draws. */
export function readHeaded(lines: TableLine[], above: Heading): ListRows {
  const read: ListRows = { rows: [], faults: [], notes: [], doubts: [], unused: [] };
  let heading = above;
  let columns: Map<Column, number> | undefined;
  let width = 0;
  let dateHeading = '';
  const headings = new Map<ListRow, Heading>();
  read.faults = tryEveryRow(lines, (row) => {
    const filled = row.cells.filter((cell) => /[\p{L}\d]/u.test(cell));
    if (filled.length === 0) return;
    if (isListHeader(row)) {
      [columns, width] = [columnsOf(row), row.cells.length];
      dateHeading = row.cells[columns.get('date') ?? -1] ?? '';
      const used = [...columns.values()];
      read.unused.push(...row.cells.filter((cell, at) => cell.trim() && !used.includes(at)));
    } else if (!columns || new Set(filled).size === 1 || /^totals?\b/i.test(filled[0] ?? '')) {
      const text = [...new Set(filled)].join(' ');
      const said = readHeading(text, row.line);
      heading = { ...heading, ...said };
      if (!said?.date && !said?.draw) read.notes.push(leftOut(row.line, text));
    } else if (row.cells.slice(width).some((cell) => cell.trim())) {
      throw new RowFault(
        `Expected ${width} cells, as in the header, but found ${row.cells.length}. Put quotes round any cell that holds a comma.`,
      );
    } else {
      const ranked = readRow(row, columns, heading, read);
      headings.set(ranked, heading);
      read.rows.push(ranked);
    }
  }).faults;
  if (datesThePlayers(read.rows, headings)) {
    read.rows = read.rows.map((row) => ({ ...row, date: headings.get(row)?.date }));
    read.unused.push(dateHeading);
  }
  return read;
}
