import { IANAZone } from 'luxon';
import { cleanLine, isCalendarDay } from '../../api/inputs/fields.ts';
import { LIMITS } from '../../api/limits.ts';
import { RESULT_STATUSES, type ResultRecord } from '../../api/records.ts';
import { FORMAT_CODES, isFormatCode, type FormatCode } from '../../squash/formats.ts';
import { DRAW_NAMES, type DrawName } from '../../squash/model.ts';
import { readRound } from '../../squash/rounds.ts';

/** Turns a cell's text into a value, or gives null when it is not what was `expected`. */
export interface CellReader<Value> {
  expected: string;
  read: (text: string) => Value | null;
}

export function line(maxLength: number = LIMITS.nameCharacters): CellReader<string> {
  return {
    expected: `at most ${maxLength} characters`,
    read: (text) => (text.length <= maxLength ? cleanLine(text).normalize('NFC') : null),
  };
}

export function prose(maxLength: number): CellReader<string> {
  return {
    expected: `at most ${maxLength.toLocaleString('en-GB')} characters`,
    read: (text) => (text.length <= maxLength ? text : null),
  };
}

export function wholeNumber(min: number, max: number): CellReader<number> {
  return {
    expected: `a whole number from ${min} to ${max.toLocaleString('en-GB')}`,
    read: (text) => (/^\d+$/.test(text) && +text >= min && +text <= max ? +text : null),
  };
}

function oneOf<Word extends string>(words: readonly Word[]): CellReader<Word> {
  return {
    expected: `one of ${words.join(', ')}`,
    read: (text) => words.find((word) => word === text.toLowerCase()) ?? null,
  };
}

export const draw: CellReader<DrawName> = oneOf(DRAW_NAMES);

export const status: CellReader<ResultRecord['status']> = oneOf(RESULT_STATUSES);

export const tournamentId: CellReader<number> = wholeNumber(1, 999_999_999);

export const country: CellReader<string> = {
  expected: 'a three-letter sporting code such as EGY or WAL',
  read: (text) => (/^[a-z]{3}$/i.test(text) ? text.toUpperCase() : null),
};

export const format: CellReader<FormatCode> = {
  expected: `one of ${FORMAT_CODES.join(', ')}`,
  read: (text) => (isFormatCode(text) ? text : null),
};

export const round: CellReader<string> = {
  expected: 'a round such as Round 1, Quarter Final or Final',
  read: readRound,
};

export const day: CellReader<string> = {
  expected: 'a real date written as YYYY-MM-DD',
  read: (text) => (isCalendarDay(text) ? text : null),
};

export const time: CellReader<string> = {
  expected: 'a time on the 24-hour clock, such as 18:30',
  read: (text) => {
    const [, hour, minute, second = '00'] =
      /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?$/.exec(text) ?? [];
    return hour ? `${hour.padStart(2, '0')}:${minute}:${second}` : null;
  },
};

export const timeZone: CellReader<string> = {
  expected: 'a time zone such as Africa/Cairo',
  // `create` remembers each zone, where checking one afresh takes a formatter per row.
  read: (text) => (IANAZone.create(text).isValid ? text : null),
};

export const webAddress: CellReader<string> = {
  expected: 'an address that starts with http:// or https://',
  read: (text) => (/^https?:\/\/\S{1,1990}$/i.test(text) && URL.canParse(text) ? text : null),
};
