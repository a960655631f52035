import type { z } from 'zod';
import { wordsFor } from '../../api/fields/field-words.ts';
import { capitalised } from '../../squash/text/wording.ts';

/** For input that no screen sends, unless the screen is older than the server. */
export const NOT_UNDERSTOOD =
  'The server could not read what was sent. Reload the page, and try again.';

const figure = (count: number | bigint): string => count.toLocaleString('en-GB');

function complaintOf(issue: z.core.$ZodIssue, given: unknown): string {
  const isBlank = given === undefined || given === null || given === '';
  if (isBlank || (issue.code === 'too_small' && issue.origin === 'string')) {
    return 'is missing. Fill it in';
  }
  if (issue.code === 'too_small') return `must be at least ${figure(issue.minimum)}`;
  if (issue.code === 'too_big') {
    const most = figure(issue.maximum);
    if (issue.origin === 'string') return `is too long. Cut it to ${most} characters`;
    if (issue.origin === 'array') return `has too many entries. Cut it to ${most}`;
    return `must be at most ${most}`;
  }
  if (issue.code === 'invalid_value') return 'is not one of the choices. Choose it from the list';
  if (issue.code === 'invalid_type') {
    if (issue.expected === 'int' || issue.expected === 'number') return 'must be a whole number';
  } else if (issue.message.startsWith('expected ')) {
    return issue.message.replace('expected', 'must be');
  }
  return 'could not be read. Enter it again';
}

/** What a schema found wrong, as a sentence for the person who filled in the form. */
export function inPlainWords(issue: z.core.$ZodIssue, given: unknown): string {
  const subject = wordsFor(issue.path.join('.'));
  const isOwnSentence = issue.code === 'custom' && /^\P{Ll}.*[.?]$/u.test(issue.message);
  if (isOwnSentence) return issue.message;
  return subject ? `${capitalised(subject)} ${complaintOf(issue, given)}.` : NOT_UNDERSTOOD;
}
