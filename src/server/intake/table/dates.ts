import { isCalendarDay } from '../../../api/fields/values.ts';
import type { ImportOptions, ImportProblem } from '../../../api/records/import.ts';
import { isoDay, readDay, type WrittenDay } from '../../../squash/time/read-day.ts';
import { withoutLocalTime } from './cells.ts';
import type { Column } from './column-names.ts';
import type { Columns, TableLine } from './columns.ts';
import { settleOrder, type OpenDate } from './date-order.ts';

const DATE_COLUMNS: Column[] = ['date', 'start_date', 'end_date', 'born'];
const LONGEST_DATE = 80;
const AGE = / ?\((?:aged?\s)?\d\d(?:\syears)?\)$/i;
const BEFORE_TIME = / ?[|@·•] ?| [-–] (?=\d\d?[:.]\d\d)/;
const UTC_OFFSET = /(?<=:\d\d(?:\.\d+)?) ?(?:z|utc|(?:utc)?([+-]\d\d):?(\d\d)?)$/i;

/** Cells in their standard form, to be read in place of what the file has. */
export interface PlainCells extends Partial<Record<Column, string>> {
  /** Such as +02:00, where the time is not given on the venue's clock. */
  utcOffset?: string;
}

type DateCell = WrittenDay & Pick<PlainCells, 'utcOffset'>;

function readDateCell(cell: string): DateCell | undefined {
  if (cell.length > LONGEST_DATE) return undefined;
  const text = withoutLocalTime(cell).replace(AGE, '').replace(BEFORE_TIME, ' ');
  const [offset, hours = '+00', minutes = '00'] = UTC_OFFSET.exec(text) ?? [];
  const date = readDay(text.replace(UTC_OFFSET, ''));
  return date?.time && offset ? { ...date, utcOffset: `${hours}:${minutes}` } : date;
}

/** Settles the order of day and month for the whole file, and gives each row's dates as YYYY-MM-DD. */
export function plainDates(
  rows: TableLine[],
  columns: Columns,
  { date_order }: ImportOptions,
): { datesOf: (row: TableLine) => PlainCells; notes: ImportProblem[] } {
  const cellAt = (row: TableLine, column: Column): string =>
    row.cells[columns.get(column) ?? -1]?.trim() ?? '';
  const present = DATE_COLUMNS.filter((column) => columns.has(column));
  // A file repeats few dates many times.
  const known = new Map<string, DateCell | undefined>();
  const dateIn = (text: string): DateCell | undefined => {
    if (!known.has(text)) known.set(text, readDateCell(text));
    return known.get(text);
  };
  const openDatesIn = (row: TableLine): OpenDate[] =>
    present.flatMap((column) => {
      const text = cellAt(row, column);
      const date = dateIn(text);
      if (!date?.orderIsOpen) return [];
      return {
        line: row.line,
        text,
        date,
        tournament: cellAt(row, 'tournament'),
        isBirth: column === 'born',
      };
    });
  const { order, notes } = settleOrder(rows.flatMap(openDatesIn), date_order);

  function datesOf(row: TableLine): PlainCells {
    const ownTime = cellAt(row, 'time');
    const inTimeCell = dateIn(ownTime);
    const plain: PlainCells = { time: inTimeCell?.utcOffset ? undefined : inTimeCell?.time };
    for (const column of present) {
      const date = dateIn(cellAt(row, column));
      const day = date?.year && isoDay(date, order);
      if (!day || !isCalendarDay(day)) continue;
      const givesTime = column === 'date' && !ownTime;
      // Such a day need not be the venue's, and only its own time can move it there.
      if (date.utcOffset && !givesTime) continue;
      plain[column] = day;
      if (givesTime) Object.assign(plain, { time: date.time, utcOffset: date.utcOffset });
    }
    return plain;
  }
  return { datesOf, notes };
}
