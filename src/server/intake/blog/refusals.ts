import { ApiError } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';

export function refused(cause: string): ApiError {
  const message = `Nothing was imported. ${cause}`;
  return new ApiError('bad_input', message, { problems: [{ line: 1, message: cause }] });
}

export const damaged = (what: string): ApiError =>
  refused(`${what} is cut short or damaged. Download it again, and import the whole file.`);

export function tooLarge(limit: string): ApiError {
  const message = `Nothing was imported. A blog’s export may have at most ${limit}.`;
  return new ApiError('too_large', message);
}

export function postTooLarge(title: string): ApiError {
  const limit = `${LIMITS.postHtmlCharacters.toLocaleString('en-GB')} characters of HTML`;
  return tooLarge(`${limit} in one post, and “${title.slice(0, 80)}” has more`);
}
