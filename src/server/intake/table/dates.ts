import { isCalendarDay } from '../../../api/fields/values.ts';
import { nameKey } from '../../../squash/players/names.ts';
import type { Plan } from '../plan/plan.ts';
import {
  isoDay,
  readDay,
  type DateOrder,
  type Span,
  type WrittenDay,
} from '../../../squash/time/read-day.ts';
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
  { store, options }: Plan,
): (row: TableLine) => PlainCells {
  const cellAt = (row: TableLine, column: Column): string =>
    row.cells[columns.get(column) ?? -1]?.trim() ?? '';
  const present = DATE_COLUMNS.filter((column) => columns.has(column));
  // A file repeats few dates many times.
  const known = new Map<string, DateCell | undefined>();
  const dateIn = (text: string): DateCell | undefined => {
    if (!known.has(text)) known.set(text, readDateCell(text));
    return known.get(text);
  };
  let byName: Map<string, Span[]> | undefined;
  function storedSpans(row: TableLine): Span[] {
    const name = cellAt(row, 'tournament');
    if (name) {
      byName ??= Map.groupBy(store.tournaments.all(), (each) => nameKey(each.name));
      return byName.get(nameKey(name)) ?? [];
    }
    const stored = store.tournaments.get(
      Number(cellAt(row, 'tourn_id')) || (options.tourn_id ?? 0),
    );
    return stored ? [stored] : [];
  }
  /** No date bears itself out, so only the row's other columns count. */
  function spansBeside(row: TableLine, column: Column, order: DateOrder): Span[] {
    const own = (['start_date', 'end_date'] as const).flatMap((other) => {
      const date = other === column ? undefined : dateIn(cellAt(row, other));
      return date ? { start_date: null, end_date: isoDay(date, order) } : [];
    });
    return [...own, ...storedSpans(row)];
  }
  const openDatesIn = (row: TableLine): OpenDate[] =>
    present.flatMap((column) => {
      const text = cellAt(row, column);
      const date = dateIn(text);
      if (!date?.orderIsOpen) return [];
      const spans = (order: DateOrder): Span[] =>
        column === 'born' ? [] : spansBeside(row, column, order);
      return { line: row.line, text, date, spans };
    });
  const order = settleOrder(rows.flatMap(openDatesIn), options);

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
  return datesOf;
}
