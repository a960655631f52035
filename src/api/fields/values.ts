import { z } from 'zod';
import { FORMAT_CODES } from '../../squash/rules/formats.ts';
import { isInYears, YEARS_HINT } from '../../squash/time/years.ts';
import { LIMITS } from '../limits.ts';
import { parseWriting, SIZE_HINT } from '../writing/parse.ts';

/* The kinds of value that writes share. Each forgives what forms and scripts commonly send. */

const CONTROL_CHARACTERS = /(?![\t\n])[\p{Cc}\uFEFF\uFFFE\uFFFF]/gu;
const MAX_ID = 999_999_999;

/** Drops control characters but keeps tabs and line ends, which Markdown needs. */
export function cleanText(text: string): string {
  return text.toWellFormed().replace(/\r\n?/g, '\n').replace(CONTROL_CHARACTERS, '');
}

export function cleanLine(text: string): string {
  return cleanText(text)
    .replace(/[\t\n ]+/g, ' ')
    .trim();
}

export function prose(maxCharacters: number): z.ZodString {
  return z.string().overwrite(cleanText).max(maxCharacters);
}

/** Markdown that pages show. */
export function writing(maxCharacters: number): z.ZodString {
  return prose(maxCharacters).refine(
    (text) => text.length > maxCharacters || parseWriting(text) !== null,
    `expected ${SIZE_HINT}`,
  );
}

export function line(maxCharacters: number = LIMITS.nameCharacters): z.ZodString {
  return z.string().overwrite(cleanLine).max(maxCharacters);
}

/** Also reads a value of another JSON type, such as `"7"` for 7. */
function reading<Schema extends z.ZodType>(
  convert: (value: unknown) => unknown,
  schema: Schema,
): z.ZodType<z.output<Schema>, z.input<Schema>> {
  return z.preprocess(convert, schema) as z.ZodType<z.output<Schema>, z.input<Schema>>;
}

export function orDigits<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodType<z.output<Schema>, z.input<Schema>> {
  return reading(
    (value) => (typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value),
    schema,
  );
}

export function orNumber<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodType<z.output<Schema>, z.input<Schema>> {
  return reading((value) => (typeof value === 'number' ? String(value) : value), schema);
}

/** Left out, the field stays as it was; null or an empty string clears it. */
export function clearable<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<z.output<Schema> | null, z.input<Schema> | null>> {
  const isBlank = (value: unknown): boolean => typeof value === 'string' && !cleanLine(value);
  return reading((value) => (isBlank(value) ? null : value), schema.nullable()).optional();
}

export const recordId = orDigits(z.int().min(1).max(MAX_ID));

/** The id of the record to update. A new record has none, or 0 as in `/admin/insert/0`. */
export const idToUpdate = clearable(orDigits(z.int().min(0).max(MAX_ID)));

export const flag = reading(
  (value) => (value === 0 || value === 1 ? Boolean(value) : value),
  z.boolean(),
);

export const formatCode = orNumber(z.enum(FORMAT_CODES));

export const countryCode = line()
  .toUpperCase()
  .regex(/^[A-Z]{3}$/, 'expected a three-letter sporting code such as EGY or WAL');

const isoDate = z.iso.date();

export function isCalendarDay(text: string): boolean {
  return isoDate.safeParse(text).success;
}

export const day = line().refine(isCalendarDay, 'expected a day of the calendar as YYYY-MM-DD');

/** For a day that is no record's field. A record's is checked as it is saved, beside the stored one. */
export const dayInYears = day.refine(isInYears, `expected ${YEARS_HINT}`);

const INSTANT_HINT = 'expected a moment with its time zone, such as 2030-05-01T09:00:00Z';
export const instant = z
  .string()
  .overwrite((text) => text.replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00'))
  .check(z.iso.datetime({ offset: true, error: INSTANT_HINT }));

export const webAddress = z
  .url({ protocol: /^https?$/, error: 'expected an address that starts with http:// or https://' })
  .max(2_000);

const HTTPS_HINT = 'expected an address that starts with https://';
export const httpsAddress = z
  .url({ error: HTTPS_HINT, abort: true })
  .regex(/^https:\/\//i, HTTPS_HINT)
  .max(2_000);

/* What the records share, as the API gives them. A value that is not known is null. */

export const storedId = z.int().positive();
export const optionalText = z.string().nullable();

export const requestId = clearable(line()).describe(
  'Any text of your own. Adding the same name again with it updates the record that it first added',
);
