import { DateTime } from 'luxon';
import { readTime, timeOfFraction } from './read-time.ts';

export type DateOrder = 'day' | 'month';

export interface WrittenDay {
  year: number | undefined;
  /** The day and the month, or where `orderIsOpen` the two numbers as written. */
  numbers: [number, number];
  orderIsOpen: boolean;
  time: string | undefined;
}

const DAY_SECONDS = 86_400;
const SERIAL_ZERO = Date.UTC(1899, 11, 30);
const MAX_LENGTH = 60;
/** Two-digit years from here on are of the last century. */
const CENTURY_TURN = 50;
const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

const LEADING_WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const CLOCK =
  /(?:,? (?:at )?|(?<=\d)t)(\d\d?(?:[:.]\d\d(?::\d\d(?:\.\d+)?)?|(?= ?[ap]))(?: ?[ap]\.?m\.?)?)$/;
/** A day with no time, as programs write it. Any other zone would not be the venue's clock. */
const UTC_MIDNIGHT = /[t ]00:00(:00(\.0+)?)? ?(z|utc|\+00:?00)$/;
const FORMS = [
  /^(?<year>\d{4})[-/. ](?<month>\d\d?|[a-z]+)[-/. ](?<day>\d\d?)\.?$/,
  /^(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<day>\d\d?)(?:[-/ ]|\. ?)(?<either>\d\d?)(?:[-/ ]|\. ?)(?<year>\d{4}|\d\d)\.?$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th)?(?: of)?[-/. ]*(?<month>[a-z]+)[-/., ]*(?<year>\d{4}|\d\d)?$/,
  /^(?<month>[a-z]+)[-/. ]+(?<day>\d\d?)(?:st|nd|rd|th)?(?:[-/, ]+(?<year>\d{4}|\d\d))?$/,
];

const twoDigits = (value: number): string => String(value).padStart(2, '0');

function fromSerial(serial: number): WrittenDay {
  const day = new Date(SERIAL_ZERO + Math.floor(serial) * DAY_SECONDS * 1000);
  return {
    year: day.getUTCFullYear(),
    numbers: [day.getUTCDate(), day.getUTCMonth() + 1],
    orderIsOpen: false,
    time: serial % 1 ? timeOfFraction(serial % 1) : undefined,
  };
}

function monthOf(text: string): number {
  return (
    Number(text) || (text.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(text)) + 1)
  );
}

function fromWords(text: string, time?: string): WrittenDay | undefined {
  for (const form of FORMS) {
    const { year = '', month = '', either, day } = form.exec(text)?.groups ?? {};
    if (!day) continue;
    const century = +year < CENTURY_TURN ? 2000 : 1900;
    return {
      year: year ? +year + (year.length === 2 ? century : 0) : undefined,
      numbers: [+day, monthOf(either ?? month)],
      orderIsOpen: either !== undefined,
      time,
    };
  }
  return undefined;
}

/** A day as people or spreadsheets write it. Its year, or its order, may be left to settle. */
export function readDay(cell: string): WrittenDay | undefined {
  const text = cell
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[‐‑–−]/g, '-')
    .replace(/^'/, '');
  if (text.length > MAX_LENGTH) return undefined;
  if (/^[1-6]\d{4}([.,]\d+)?$/.test(text)) return fromSerial(Number(text.replace(',', '.')));
  const bare = text.replace(LEADING_WEEKDAY, '').replace(UTC_MIDNIGHT, '');
  const whole = fromWords(bare);
  const clock = CLOCK.exec(bare);
  if (whole ?? !clock) return whole;
  const time = readTime(clock?.[1] ?? '');
  if (!time) return undefined;
  // Midnight beside a date is how spreadsheets write "no time".
  return fromWords(bare.replace(CLOCK, ''), time === '00:00' ? undefined : time);
}

/** The order that this date can only be in. */
export function orderShownBy({
  orderIsOpen,
  numbers: [first, second],
}: WrittenDay): DateOrder | undefined {
  if (!orderIsOpen || first > 12 === second > 12 || Math.max(first, second) > 31) return undefined;
  return first > 12 ? 'day' : 'month';
}

export function isoDay({ year, numbers, orderIsOpen }: WrittenDay, order: DateOrder): string {
  const [day = 0, month = 0] = orderIsOpen && order === 'month' ? numbers.toReversed() : numbers;
  return `${year}-${twoDigits(month)}-${twoDigits(day)}`;
}

/* Finding a day within a line of text. */

/** A tournament's first and last days, which tell what a date leaves out. */
export interface Span {
  start_date: string | null;
  end_date: string;
  /** The order of a date in figures, once that is settled. */
  order?: DateOrder;
}

const WEEKDAYS = 'mon tue wed thu fri sat sun'.split(' ');
const MONTH =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';
const FULL_WEEKDAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)day';
const WEEKDAY = `(?:\\b(?:${FULL_WEEKDAY}|${WEEKDAYS.join('|')}|tues|thurs?)\\.?,? )?`;
// A number beside these marks is part of a score or a time, even next to a player called Jan.
const DAY = String.raw`(?<![\d/:.-])\d{1,2}(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,?[ -](?:19|20)\d\d\b)?`;

const IN_FIGURES = String.raw`(?<date>${DAY}[/.-]\d{1,2}[/.-](?:\d{4}|\d\d))(?![\d/-])`;

const DAYS_IN_LINE = [
  String.raw`\b(?<date>\d{4}-\d\d-\d\d)\b`,
  IN_FIGURES,
  String.raw`(?<date>${DAY}(?: of | |-)(?:${MONTH})(?!\p{L})\.?${YEAR})`,
  String.raw`\b(?<date>(?:${MONTH})\.? ${DAY}(?![\d/:-]|\.\d)${YEAR})`,
  String.raw`(?<=^|\t)(?<weekday>${FULL_WEEKDAY})(?= ?(?:$|[\t,:\d-]))|(?<=[,:-] )(?<lastWeekday>${FULL_WEEKDAY})$`,
  String.raw`\((?<weekday>${FULL_WEEKDAY})\)`,
].map((source) => new RegExp(WEEKDAY + source, 'iu'));

const at = (day: string): DateTime => DateTime.fromISO(day, { zone: 'utc' });

function onWeekday(weekday: string, { start_date, end_date }: Span): DateTime[] {
  const end = at(end_date);
  const back = (end.weekday - WEEKDAYS.indexOf(weekday.slice(0, 3).toLowerCase()) + 6) % 7;
  const [last, first] = [end.minus({ days: back }), at(start_date ?? end_date)];
  return last >= first && last.minus({ weeks: 1 }) < first ? [last] : [];
}

function readings(date: string, { end_date, order }: Span): DateTime[] {
  const written = readDay(date.replace(/(?<=\d)(st|nd|rd|th)/i, ''));
  if (!written) return [];
  const lastYear = at(end_date).year;
  const years = written.year ? [written.year] : [lastYear, lastYear - 1, lastYear + 1];
  return years.flatMap((year) =>
    (order ? [order] : (['day', 'month'] as const)).map((each) =>
      at(isoDay({ ...written, year }, each)),
    ),
  );
}

/** A date in the text, such as 3/7/2024, whose order of day and month has to be settled. */
export function dateInFigures(line: string): { text: string; date: WrittenDay } | undefined {
  const text = new RegExp(IN_FIGURES).exec(line)?.[0] ?? '';
  const date = readDay(text);
  return date && { text, date };
}

/** Takes a date out of the text, read as near to the tournament as can be. Null is no one real day. */
export function takeDay(text: string, span: Span): { rest: string; day?: string | null } {
  for (const pattern of DAYS_IN_LINE) {
    const parts = pattern.exec(text)?.groups;
    if (!parts) continue;
    const distance = (day: DateTime): number => Math.abs(+day - +at(span.end_date));
    const { date, weekday = parts.lastWeekday ?? '' } = parts;
    const [nearest] = (date ? readings(date, span) : onWeekday(weekday, span))
      .filter((day) => day.isValid)
      .sort((a, b) => distance(a) - distance(b));
    return { rest: text.replace(pattern, '\t'), day: nearest?.toISODate() ?? null };
  }
  return { rest: text };
}

const ANY_WEEKDAY = new RegExp(
  String.raw`\b(?:${FULL_WEEKDAY}|${WEEKDAYS.join('|')}|tues|weds|thurs?)\b`,
  'gi',
);
const DAY_AND_MONTH = /(?<![\d/:.-])(\d\d?)[/.](\d\d?)(?![\d/:-])/g;
const SIGN_OF_A_DAY = new RegExp(
  String.raw`\b(?:day|weekend|${MONTH}|\d\d?(?:st|nd|rd|th)(?! ?(?:round|rd|place|seed))|\d\d?[/.-]\d\d?)\b`,
  'i',
);

/**
 * The day in a heading that holds only a weekday or "11/01", which on a match's line could be a
 * name or a score. Null unless it is one day of the tournament; undefined if it has neither.
 */
export function dayInHeading(text: string, span: Span): string | null | undefined {
  const isDuring = (day: DateTime): boolean =>
    day >= at(span.start_date ?? span.end_date) && day <= at(span.end_date);
  const years = [span.start_date ?? span.end_date, span.end_date].map((day) => at(day).year);
  const dates = [...text.matchAll(DAY_AND_MONTH)].map(([, first, second]) =>
    years.flatMap((year) => readings(`${first}/${second}/${year}`, span)).filter(isDuring),
  );
  const weekdays = (text.match(ANY_WEEKDAY) ?? []).map((weekday) => onWeekday(weekday, span));
  const clues = dates.length > 0 ? dates : weekdays;
  if (clues.length === 0) return undefined;
  const [day = null, rival] = new Set(clues.flat().map((each) => each.toISODate()));
  return rival || clues.some((days) => days.length === 0) ? null : day;
}

/** Whether the text may be speaking of some day, as "Day 2" and "the 11th" do. */
export function mentionsDay(text: string): boolean {
  return SIGN_OF_A_DAY.test(text);
}
