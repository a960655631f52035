import { isCalendarDay } from '../../../api/fields/values.ts';
import type { ImportProblem } from '../../../api/records/import.ts';
import { AS_STATED } from '../../../api/records/question.ts';
import { LIMITS } from '../../../api/limits.ts';
import { isoDay } from '../../../squash/time/read-day.ts';
import { DRAW_TITLES } from '../../../squash/text/wording.ts';
import { dayInWords } from '../apply/differences.ts';
import type { ReadOptions } from '../plan/plan.ts';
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
  // The first header decides, as prose further down may list the same words.
  const [separator] = opening.flatMap((line) =>
    [...FILE_SEPARATORS, '\t', '|', '  '].filter((each) =>
      isListHeader({ line: 1, cells: line.split(each) }),
    ),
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
    return { rows: [], faults: [], doubts: [], unused: [], notes: [{ line: 1, message }] };
  });
}

/** Each written date as a day. The day that the owner chose stands, unless the file may hold several lists. */
function daysOf(
  rows: ListRow[],
  options: ReadOptions,
  notes: ImportProblem[],
): (date?: ListDate) => string {
  const { date: chosen, questions } = options;
  const written = Map.groupBy(
    rows.flatMap(({ date }) => date ?? []),
    ({ text }) => text,
  );
  const dates = [...written.values()].flatMap((same) => same[0] ?? []);
  const [first, second] = dates;
  const useChosen =
    chosen &&
    (!second ||
      questions.ask({
        line: second.line,
        kind: 'list_date',
        scope: 'file',
        question: `You chose ${dayInWords(chosen)}, but the file has dates of its own, such as "${first?.text}" and "${second.text}".`,
        choices: [
          { value: 'chosen', label: 'It is all of the day that I chose', meaning: true },
          { value: AS_STATED, label: 'Each date is that of a list', meaning: false },
        ],
      }));
  if (useChosen) {
    const isChosen = ({ date, isMonthOnly }: ListDate): boolean =>
      (['day', 'month'] as const).some((order) =>
        chosen.startsWith(isoDay(date, order).slice(0, isMonthOnly ? -2 : undefined)),
      );
    if (first && !isChosen(first)) {
      const message = `The list says "${first.text}", but has the day that you chose, ${dayInWords(chosen)}.`;
      notes.push({ line: first.line, message });
    }
    return () => chosen;
  }
  const order = settleOrder(dates, options);
  const days = new Map<string | undefined, string>();
  for (const { line, text, date, isMonthOnly } of dates) {
    const day = isoDay(date, order);
    if (!isCalendarDay(day)) throw refusal([{ line, message: `"${text}" is not a real date.` }]);
    days.set(text, day);
    if (isMonthOnly) notes.push({ line, message: `"${text}" was read as ${dayInWords(day)}.` });
  }
  return (date) => days.get(date?.text) ?? chosen ?? '';
}

/** All that can be learnt from pasted rankings, or a file of them, without looking at the archive. */
export function readRankings(source: Source, options: ReadOptions): RankingReading {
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
    doubts: parts.flatMap((part) => part.doubts),
    unused: [...new Set(parts.flatMap((part) => part.unused))],
  };
}
