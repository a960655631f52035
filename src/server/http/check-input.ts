import { z } from 'zod';
import { ApiError, badField } from '../../api/errors.ts';
import { withinEdits } from '../../squash/players/names.ts';
import { inPlainWords, NOT_UNDERSTOOD } from './plain-words.ts';

const SHOWN_CHARACTERS = 60;
const SECRET_FIELDS = ['password', 'key'];

const KINDS: Record<string, string> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a JSON object',
  record: 'a JSON object',
};

function expectation(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') return `expected ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code === 'invalid_value') return `expected one of ${issue.values.join(', ')}`;
  if (issue.code === 'too_small') {
    return issue.origin === 'string' ? 'expected some text' : `expected at least ${issue.minimum}`;
  }
  if (issue.code !== 'too_big') return undefined;
  const unit = { string: ' characters', array: ' items' }[issue.origin as string] ?? '';
  return `expected at most ${issue.maximum.toLocaleString('en-GB')}${unit}`;
}

function describe(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value !== null && typeof value === 'object') return 'an object';
  const isLong = typeof value === 'string' && value.length > SHOWN_CHARACTERS;
  return isLong ? `${value.length.toLocaleString('en-GB')} characters` : JSON.stringify(value);
}

/** The value as its schema reads it, or a refusal that names the first field at fault. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const result = schema.safeParse(value, { error: expectation });
  if (result.success) return result.data;

  const [issue] = result.error.issues as [z.core.$ZodIssue];
  const { path, message } = issue;
  const field = path.join('.');
  const given = path.reduce<unknown>((part, key) => Reflect.get(Object(part), key), value);
  const received = SECRET_FIELDS.includes(field) ? '' : `; received ${describe(given)}`;
  const forPrograms = `${field || 'The body'}: ${message}${received}.`;
  if (!field) throw new ApiError('bad_input', NOT_UNDERSTOOD, { forPrograms });
  throw badField(field, inPlainWords(issue, given), forPrograms);
}

/** Shorter names are too easily one letter from another word. */
const SHORTEST_NAME = 5;

/**
 * Unknown fields are ignored, so that a record can be sent back as it was read. But ignoring
 * `Draft` or `sumary` would publish a draft, or lose a write-up.
 */
export function refuseMisspeltFields(schema: z.ZodType, body: unknown): void {
  if (!(schema instanceof z.ZodObject) || typeof body !== 'object' || body === null) return;
  const known = Object.keys(schema.shape);
  for (const given of Object.keys(body).filter((key) => !known.includes(key))) {
    const meant = known.find((key) =>
      withinEdits(given.toLowerCase(), key.toLowerCase(), key.length < SHORTEST_NAME ? 0 : 1),
    );
    if (meant && !(meant in body)) {
      throw badField(
        given,
        NOT_UNDERSTOOD,
        `There is no field "${given}". Did you mean "${meant}"?`,
      );
    }
  }
}
