import { cleanLine, isCalendarDay } from '../../../api/fields/values.ts';
import { LIMITS } from '../../../api/limits.ts';
import { readCountry } from '../../../squash/players/countries.ts';
import { FORMAT_CODES, isFormatCode, type FormatCode } from '../../../squash/rules/formats.ts';
import type { DrawName } from '../../../squash/model.ts';
import { readTime, timeOfFraction } from '../../../squash/time/read-time.ts';
import { readRound } from '../../../squash/rules/rounds.ts';
import { isUsableZone, zoneDoubt } from '../../../squash/time/time-zones.ts';
import { RowFault } from '../rows/refusal.ts';
import { behindGuard, isPlaceholder } from './text-guard.ts';

/** Gives a cell's value; null when it is not what was `expected`; undefined when it says nothing. */
export interface CellReader<Value> {
  expected: string;
  read: (text: string) => Value | null | undefined;
}

/** A reader to which placeholders such as N/A are empty cells. */
export function reader<Value>(
  expected: string,
  read: CellReader<Value>['read'],
): CellReader<Value> {
  return { expected, read: (text) => (isPlaceholder(text) ? undefined : read(text)) };
}

function text(maxLength: number, tidy: (cell: string) => string): CellReader<string> {
  return reader(`at most ${maxLength.toLocaleString('en-GB')} characters`, (cell) => {
    const value = behindGuard(cell) ?? tidy(cell);
    return value.length <= maxLength ? value : null;
  });
}

export function line(maxLength: number = LIMITS.nameCharacters): CellReader<string> {
  const { expected, read } = text(maxLength, (cell) => cell.normalize('NFC'));
  return { expected, read: (cell) => read(cleanLine(cell)) };
}

export function prose(maxLength: number): CellReader<string> {
  return text(maxLength, (cell) => cell);
}

export function wholeNumber(min: number, max: number): CellReader<number> {
  return reader(`a whole number from ${min} to ${max.toLocaleString('en-GB')}`, (cell) => {
    const number = Number(/^(\d+)(?:[.,]00?)?$/.exec(cell)?.[1]);
    return number >= min && number <= max ? number : null;
  });
}

/** Each word with its spellings, which are matched against the cell's letters alone. */
export function oneOf<Word extends string>(spellings: Record<Word, RegExp>): CellReader<Word> {
  const words = Object.keys(spellings) as Word[];
  return reader(`one of ${words.join(', ')}`, (cell) => {
    const letters = cell.toLowerCase().replace(/[^\p{L}\d]/gu, '');
    return words.find((word) => spellings[word].test(letters)) ?? null;
  });
}

export const draw: CellReader<DrawName> = oneOf({
  men: /^(m|ms|man|male|(men|gentlemen|gent)s?(singles|draw|event)?)$/,
  women: /^(w|ws|f|l|woman|female|(womens?|ladies)(singles|draw|event)?)$/,
});

export const tournamentId: CellReader<number> = wholeNumber(1, 999_999_999);

export const country: CellReader<string> = reader(
  'a country such as EGY, WAL or New Zealand',
  (cell) => readCountry(cell.replace(/^[([]|[)\]]$/g, '')),
);

export const format: CellReader<FormatCode> = reader(
  `one of ${FORMAT_CODES.join(', ')}`,
  (cell) => {
    const code = cell.replace(/[.,]00?$| players$/i, '');
    return isFormatCode(code) ? code : null;
  },
);

export const round: CellReader<string> = reader(
  'a round such as Round 1, Quarter Final or Final',
  (cell) => readRound(cell.replace(/^([1-4])(?:[.,]0)?$/, 'Round $1')),
);

export const day: CellReader<string> = reader('a real date, such as 2023-01-07', (cell) =>
  isCalendarDay(cell) ? cell : null,
);

/** Our own export's zone is the one that was stored, even if it is ambiguous. */
export const storedZone: CellReader<string> = reader('a time zone such as Africa/Cairo', (cell) => {
  const zone = behindGuard(cell) ?? cell;
  return isUsableZone(zone) ? zone : null;
});

export const timeZone: CellReader<string> = reader(storedZone.expected, (cell) => {
  const doubt = zoneDoubt(cell);
  if (doubt) throw new RowFault(doubt);
  return storedZone.read(cell);
});

export const webAddress: CellReader<string> = reader(
  'an address that starts with http:// or https://',
  (cell) => (/^https?:\/\/.{1,1993}$/i.test(cell) && URL.canParse(cell) ? cell : null),
);

export const httpsAddress: CellReader<string> = reader(
  'an address that starts with https://',
  (cell) => (/^https:/i.test(cell) ? webAddress.read(cell) : null),
);

const DAY_MINUTES = 24 * 60;
const MOST_MINUTES = 999;
const FRACTION_OF_DAY = /^0?[.,]\d+$/;
/** The day on which a spreadsheet puts a time that has none. */
const DAY_ZERO = /^(?:1899-12-3[01]|190[04]-01-0[01])[ T]/;

/** Every time is the venue's, so saying so adds nothing. */
export const withoutLocalTime = (cell: string): string =>
  cell.replace(/ ?[([]?\b(?:local|venue)(?: time)?[)\]]?$/i, '');

const fractionIn = (cell: string): number => Number(cell.replace(',', '.'));

export const time: CellReader<string> = reader('a time such as 18:30 or 6.30pm', (cell) =>
  FRACTION_OF_DAY.test(cell)
    ? timeOfFraction(fractionIn(cell))
    : readTime(
        withoutLocalTime(cell)
          .replace(DAY_ZERO, '')
          .replace(/\s+/g, ' ')
          .replace(/[.,]0$/, ''),
      ),
);

/** Our own export is on the 24-hour clock, even once a spreadsheet has dropped the 0 of 06:30. */
export const exportedTime: CellReader<string> = reader(time.expected, (cell) =>
  time.read(cell.replace(/^\d(?=:[\d:]+$)/, '0$&')),
);

function readMinutes(cell: string): number {
  if (FRACTION_OF_DAY.test(cell)) return Math.round(fractionIn(cell) * DAY_MINUTES);
  const [, first, second, seconds] = /^(\d\d?):([0-5]\d)(?::([0-5]\d))?$/.exec(cell) ?? [];
  if (first && second) {
    // No match lasts five hours, so 34:00 is minutes and seconds.
    if (+first > 4) return Math.round(+first + +second / 60);
    return Math.round(+first * 60 + +second + Number(seconds ?? 0) / 60);
  }
  const [, hours, rest] =
    /^(?:(\d) ?h(?:rs?|ours?)? ?)?(?:(\d+)(?:[.,]00?)? ?(?:m|mins?|minutes?|['’′])?\.?)?$/i.exec(
      cell,
    ) ?? [];
  return (hours ?? rest) ? Number(hours ?? 0) * 60 + Number(rest ?? 0) : NaN;
}

export const minutes: CellReader<number> = reader(
  `a whole number from 0 to ${MOST_MINUTES}, or a length such as 1:11`,
  (cell) => {
    const length = readMinutes(cell.replace(DAY_ZERO, '').replace(/^\((.*)\)$/, '$1'));
    return length <= MOST_MINUTES ? length : null;
  },
);
