import type { ImportProblem } from '../../../api/records/import.ts';
import {
  isoDay,
  orderShownBy,
  type DateOrder,
  type Span,
  type WrittenDay,
} from '../../../squash/time/read-day.ts';
import { dayInWords } from '../apply/differences.ts';
import type { ReadOptions } from '../plan/plan.ts';
import { refusal } from '../rows/refusal.ts';

/** A date in figures alone, such as 3/7/2024. */
export interface OpenDate {
  line: number;
  text: string;
  date: WrittenDay;
  /** Its tournament's own dates, stored or in the file, were the file in this order. */
  spans?: (order: DateOrder) => Span[];
}

const ORDERS = ['day', 'month'] as const;
const ANSWERS = { day: 'dmy', month: 'mdy' } as const;
const MAX_LINES_SHOWN = 20;
/** For qualifying, or a first day that is not known. A date's two readings are a month apart. */
const MARGIN_MS = 12 * 86_400_000;

function isDuring({ date, spans }: OpenDate, order: DateOrder): boolean {
  const time = Date.parse(isoDay(date, order));
  return (spans?.(order) ?? []).some(
    ({ start_date, end_date }) =>
      time >= Date.parse(start_date ?? end_date) - MARGIN_MS &&
      time <= Date.parse(end_date) + MARGIN_MS,
  );
}

/** The order that a day over 12 shows, unless one was chosen. A date that is against it is refused. */
function statedOrder(dates: OpenDate[], choice: ReadOptions['date_order']): DateOrder | undefined {
  const shown = Object.groupBy(dates, ({ date }) => orderShownBy(date) ?? 'neither');
  const against = (order: DateOrder, reason: string): ImportProblem[] =>
    (shown[order] ?? []).slice(0, MAX_LINES_SHOWN).map(({ line, text }) => ({
      line,
      message: `"${text}" puts the ${order} first, but ${reason}`,
    }));
  const chosen = ORDERS.find((order) => ANSWERS[order] === choice);
  if (chosen) {
    const faults = against(
      chosen === 'day' ? 'month' : 'day',
      `you chose the ${chosen} first. Correct the date, or choose the other order.`,
    );
    if (faults.length > 0) throw refusal(faults);
    return chosen;
  }
  if (!shown.day || !shown.month) return ORDERS.find((order) => shown[order]);
  const shownBy = (order: DateOrder): string =>
    `line ${shown[order]?.[0]?.line} puts the ${order} first. Write every date one way, such as 2023-01-13.`;
  throw refusal([...against('day', shownBy('month')), ...against('month', shownBy('day'))]);
}

/**
 * One order for the whole file: as chosen, or as a day over 12, dots or a tournament's own dates
 * prove it. Failing those it asks, and gives the day first while the question is open.
 */
export function settleOrder(
  dates: OpenDate[],
  { date_order, questions }: Pick<ReadOptions, 'date_order' | 'questions'>,
): DateOrder {
  const stated = statedOrder(dates, date_order);
  if (stated) return stated;
  const twoWay = dates.filter(
    ({ date: { orderIsOpen, numbers } }) =>
      orderIsOpen && numbers[0] !== numbers[1] && numbers.every((it) => it >= 1 && it <= 12),
  );
  const [proven, rival] = ORDERS.filter((order, at) =>
    twoWay.some((each) => isDuring(each, order) && !isDuring(each, ORDERS[1 - at] ?? order)),
  );
  if (proven && !rival) return proven;
  const open = twoWay.find(({ text }) => !/\b\d\d?\. ?\d\d?\./.test(text));
  if (!open) return 'day';
  const choices = ORDERS.map((order) => ({
    value: ANSWERS[order],
    label: `The ${order} first: ${dayInWords(isoDay(open.date, order))}`,
    meaning: order,
    isAsStated: order === 'day',
  }));
  const question = `Does "${open.text}" put the day or the month first? The answer holds for every date.`;
  const { line } = open;
  return questions.ask({ line, kind: 'date_order', scope: 'file', question, choices }) ?? 'day';
}
