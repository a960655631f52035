import type { DrawName } from '../../../squash/model.ts';
import { nameWords } from '../../../squash/players/names.ts';
import { readDay, type WrittenDay } from '../../../squash/time/read-day.ts';
import { draw as drawCell } from '../table/cells.ts';

export interface ListDate {
  line: number;
  text: string;
  date: WrittenDay;
  isMonthOnly?: boolean;
}

/** What headings, or a row's own cells, say of the list that a row is in. */
export interface Heading {
  draw?: DrawName | undefined;
  date?: ListDate | undefined;
}

export interface ListRow extends Heading {
  line: number;
  rank: number;
  name: string;
  country: string | undefined;
  points: number | undefined;
}

const HEADING_WORD =
  /^(?:rank(?:ing)?s?|pos|position|players?|name|country|nationality|points|pts|tournaments?|played|total|average|previous|prev|movement|change|updated|published|mens?|womens?|ladies)$/;

/** A whole date, or a month with its year, anywhere in the text. */
export function dateIn(text: string, line: number): ListDate | undefined {
  const words = text.split(/[\s()|;"]+|:\s|,(?! )/).filter(Boolean);
  const runs = (length: number): string[] =>
    words.map((_, at) =>
      words
        .slice(at, at + length)
        .join(' ')
        .replace(/[.,]$/, ''),
    );
  // In a heading, five digits are not a spreadsheet's count of days.
  const isDatelike = (run: string): boolean => words.length === 1 || !/^[\d.,]{5,7}$/.test(run);
  for (const run of [4, 3, 1].flatMap(runs).filter(isDatelike)) {
    const date = /^\p{L}+,? \d{4}$/u.test(run) ? undefined : readDay(run);
    if (date?.year && date.numbers[1] > 0) return { line, text: run, date };
  }
  for (const run of [...runs(2), ...runs(1)]) {
    const date = /^\p{L}+[ -]\d{4}$/u.test(run) ? readDay(`1 ${run}`) : undefined;
    if (date?.year && date.numbers[1] > 0) return { line, text: run, date, isMonthOnly: true };
  }
  return undefined;
}

/** Undefined if the line has nothing of a heading about it. */
export function readHeading(text: string, line: number): Heading | undefined {
  const words = nameWords(text);
  const [draw, other] = new Set(words.flatMap((it) => (it.length > 2 && drawCell.read(it)) || []));
  const date = /\b(?:19|20)\d\d\b|\d[/.]\d\d?[/.]\d\d\b/.test(text)
    ? dateIn(text, line)
    : undefined;
  const isTitled = words.some((word) => HEADING_WORD.test(word));
  // "3 Ann May 2010" and "3 Ann One 2,010 points" are rows, but "2024 World Rankings" is not.
  const isTitle = /rankings?\b/i.test(text) || (date && text.startsWith(date.text));
  const isRow = /^\W*T?\d+\S*\s+.*\p{L}\S*\s+\p{L}/u.test(text) && !isTitle;
  const isFigure = /^[\d\s.,]+(?:points|pts)?$/i.test(text) && !date?.date.orderIsOpen;
  if (isRow || isFigure || (!isTitled && !date)) return undefined;
  return { ...(draw && !other && { draw }), ...(date && { date }) };
}
