import type { ImportOptions, ImportProblem } from '../../../api/records/import.ts';
import {
  isoDay,
  orderShownBy,
  type DateOrder,
  type WrittenDay,
} from '../../../squash/time/read-day.ts';
import { refusal } from '../rows/refusal.ts';

/** A date in figures alone, such as 3/7/2024. */
export interface OpenDate {
  line: number;
  text: string;
  date: WrittenDay;
  /** Its row's tournament, as the file has it. */
  tournament: string;
  isBirth?: boolean;
}

const CHOSEN_ORDERS = { dmy: 'day', mdy: 'month' } as const;
const IF_MONTH_FIRST = 'If the month comes first, choose that order of dates.';
const MAX_LINES_SHOWN = 20;
const MAX_DATES_QUOTED = 3;
/** Read the wrong way round, days that follow each other are at least February apart. */
const MONTH_MS = 28 * 86_400_000;

function spanOf(dates: OpenDate[], order: DateOrder): number {
  const times = dates.map(({ date }) => Date.parse(isoDay(date, order))).filter(Number.isFinite);
  return (
    times.reduce((a, b) => Math.max(a, b), 0) - times.reduce((a, b) => Math.min(a, b), Infinity)
  );
}

/** Warns where the file's or a tournament's dates lie months apart, but would not the other way. */
function scatterWarning(dates: OpenDate[]): ImportProblem[] {
  const groups = [...Map.groupBy(dates, ({ tournament }) => tournament).values(), dates];
  const scattered = groups.find(
    (group) => spanOf(group, 'day') >= Math.max(MONTH_MS, 2 * spanOf(group, 'month')),
  );
  if (!scattered?.[0]) return [];
  const quoted = [...new Set(scattered.map(({ text }) => text))].slice(0, MAX_DATES_QUOTED);
  const message =
    `${quoted.join(', ')} were read with the day first, which puts them in different months. ` +
    IF_MONTH_FIRST;
  return [{ line: scattered[0].line, message }];
}

/** A file with one date has no others to bear its reading out. With dots, the day always comes first. */
function loneDateWarning(dates: OpenDate[]): ImportProblem[] {
  const [first] = dates;
  if (!first || /^\d+\./.test(first.text) || spanOf(dates, 'day') > 0) return [];
  const day = isoDay(first.date, 'day');
  if (day === isoDay(first.date, 'month')) return [];
  const message = `${first.text} was read with the day first, as ${day}. ${IF_MONTH_FIRST}`;
  return [{ line: first.line, message }];
}

/** Birthdays lie anywhere in the year, so none bears out another's reading. */
function unprovenWarning(dates: OpenDate[]): ImportProblem[] {
  if (!dates.some(({ isBirth }) => isBirth))
    return [...scatterWarning(dates), ...loneDateWarning(dates)];
  const doubtful = dates.find((date) => loneDateWarning([date]).length > 0);
  return doubtful ? loneDateWarning([doubtful]) : [];
}

/** One order for the whole file: as chosen, as some date shows, or else the day first. */
export function settleOrder(
  dates: OpenDate[],
  choice: ImportOptions['date_order'],
): { order: DateOrder; notes: ImportProblem[] } {
  const shown = Object.groupBy(dates, ({ date }) => orderShownBy(date) ?? 'neither');
  const against = (order: DateOrder, reason: string): ImportProblem[] =>
    (shown[order] ?? []).slice(0, MAX_LINES_SHOWN).map(({ line, text }) => ({
      line,
      message: `"${text}" puts the ${order} first, but ${reason}`,
    }));

  if (choice) {
    const order = CHOSEN_ORDERS[choice];
    const faults = against(
      order === 'day' ? 'month' : 'day',
      `you chose the ${order} first. Correct the date, or choose the other order.`,
    );
    if (faults.length > 0) throw refusal(faults);
    return { order, notes: [] };
  }
  if (!shown.month) {
    const notes = shown.day ? [] : unprovenWarning(dates);
    return { order: 'day', notes };
  }
  if (!shown.day) return { order: 'month', notes: [] };
  const shownBy = (order: DateOrder): string =>
    `line ${shown[order]?.[0]?.line} puts the ${order} first. Write every date one way, such as 2023-01-13.`;
  throw refusal([...against('day', shownBy('month')), ...against('month', shownBy('day'))]);
}
