import { isCalendarDay } from '../../../api/fields/values.ts';
import type { ImportOptions, ImportProblem } from '../../../api/records/import.ts';
import { LIMITS } from '../../../api/limits.ts';
import { isoDay } from '../../../squash/time/read-day.ts';
import { DRAW_TITLES } from '../../../squash/text/wording.ts';
import { dayInWords } from '../apply/differences.ts';
import { refusal, RowsRefused, tooManyRows } from '../rows/refusal.ts';
import type { TableLine } from '../table/columns.ts';
import { settleOrder } from '../table/date-order.ts';
import { decode } from '../table/decode.ts';
import { splitText } from '../table/delimited.ts';
import { MAX_LINES_ABOVE_HEADER } from '../table/header.ts';
import type { Source } from '../table/workbook.ts';
import { readHeading, type ListDate, type ListRow } from './heading.ts';
import { isListHeader, readHeaded } from './read-headed.ts';
import { readPrinted, type ListRows } from './read-printed.ts';

export type IncomingRank = Omit<ListRow, 'date'> & { date: string };
export type RankingReading = Omit<ListRows, 'rows'> & { rows: IncomingRank[] };

const FILE_SEPARATORS = [',', ';'];

function linesIn(text: string, separator: string): TableLine[] {
  const lines = text.split('\n', LIMITS.importRows + MAX_LINES_ABOVE_HEADER + 1);
  if (lines.length > LIMITS.importRows + MAX_LINES_ABOVE_HEADER) throw tooManyRows();
  if (FILE_SEPARATORS.includes(separator)) return splitText(text, { line: 1, separator });
  const border = separator === '  ' ? / {2,}/ : separator;
  return lines.flatMap((whole, at) => {
    const cells = (separator === '  ' ? whole.trim() : whole).split(border);
    return whole.trim()
      ? { line: at + 1, cells: cells.map((it) => it.replace(/^"(.*)"$/, '$1')) }
      : [];
  });
}

function readText(text: string): ListRows {
  const opening = text.split('\n', MAX_LINES_ABOVE_HEADER).map((line) => line.slice(0, 2_000));
  const separator = [...FILE_SEPARATORS, '\t', '|', '  '].find((each) =>
    opening.some((line) => isListHeader({ line: 1, cells: line.split(each) })),
  );
  if (separator) {
    const headed = readHeaded(linesIn(text, separator), {});
    // A site's header often has more or fewer cells than the rows that were copied with it.
    const isAskew =
      headed.faults.length >= headed.rows.length ||
      (separator === '  ' && headed.faults.length > 0);
    if (FILE_SEPARATORS.includes(separator) || !isAskew) return headed;
  }
  const isBareCsv = opening.filter((line) => /^T?\d+=?,"?\p{L}/u.test(line)).length > 1;
  return readPrinted(linesIn(text, isBareCsv ? ',' : '\t'), {});
}

function readSource(source: Source): ListRows[] {
  if (!Array.isArray(source)) return [readText(decode(source))];
  const sheets = source.filter(({ isHidden }) => !isHidden);
  const hasHeader = ({ lines }: (typeof sheets)[number]): boolean =>
    lines.slice(0, MAX_LINES_ABOVE_HEADER).some(isListHeader);
  const isAnyHeaded = sheets.some(hasHeader);
  return sheets.map((sheet) => {
    const above = readHeading(sheet.name, 1) ?? {};
    if (hasHeader(sheet)) return readHeaded(sheet.lines, above);
    if (!isAnyHeaded) return readPrinted(sheet.lines, above);
    const message = `The sheet "${sheet.name}" has no Rank and Player columns, and was left out.`;
    return { rows: [], faults: [], unused: [], notes: [{ line: 1, message }] };
  });
}

/** Each written date as a day, in one order for the whole file. */
function daysOf(
  rows: ListRow[],
  options: ImportOptions,
  notes: ImportProblem[],
): (date?: ListDate) => string {
  const dates = [
    ...new Map(rows.toReversed().flatMap(({ date }) => (date ? [[date.text, date]] : []))).values(),
  ];
  const open = dates
    .filter(({ date }) => date.orderIsOpen)
    .map((it) => ({ ...it, tournament: '' }));
  const { order, notes: doubts } = settleOrder(open, options.date_order);
  notes.push(...doubts);
  const days = new Map<string | undefined, string>();
  for (const { line, text, date, isMonthOnly } of dates) {
    const written = isoDay(date, order);
    if (!isCalendarDay(written))
      throw refusal([{ line, message: `"${text}" is not a real date.` }]);
    const isChosen = isMonthOnly && options.date?.startsWith(written.slice(0, -2));
    const day = (isChosen && options.date) || written;
    days.set(text, day);
    if (options.date ? day !== options.date : isMonthOnly) {
      const instead = options.date ? ', in place of the date that you chose' : '';
      notes.push({ line, message: `"${text}" was read as ${dayInWords(day)}${instead}.` });
    }
  }
  return (date) => days.get(date?.text) ?? options.date ?? '';
}

/** All that can be learnt from pasted rankings, or a file of them, without looking at the archive. */
export function readRankings(source: Source, options: ImportOptions): RankingReading {
  const parts = readSource(source);
  const rows = parts.flatMap((part) => part.rows);
  const faults = parts.flatMap((part) => part.faults);
  const notes = parts.flatMap((part) => part.notes);
  if (faults.length > 0 && !options.skip_bad_rows) throw new RowsRefused(faults);
  if (rows.length === 0) {
    const message =
      'No ranking was found. Expected lines such as "1 Ann One NZL 12,345", or a table with the columns Rank and Player.';
    throw refusal([{ line: 1, message }]);
  }
  const dayOf = daysOf(rows, options, notes);
  const undated = rows.find(({ date }) => !dayOf(date));
  if (undated) {
    const message = 'The list does not give its date. Choose the day on which it was published.';
    throw refusal([{ line: undated.line, message }]);
  }
  const other = options.draw && rows.find(({ draw }) => draw && draw !== options.draw);
  if (other?.draw) {
    const message = `The list says that this is the ${DRAW_TITLES[other.draw].toLowerCase()} ranking, which stands in place of your choice.`;
    notes.push({ line: other.line, message });
  }
  return {
    rows: rows.map((row) => ({ ...row, draw: row.draw ?? options.draw, date: dayOf(row.date) })),
    faults,
    notes,
    unused: [...new Set(parts.flatMap((part) => part.unused))],
  };
}
