import type { Context } from 'hono';
import { ApiError } from '../../api/errors.ts';

export function answerError(thrown: Error, c: Context): Response {
  if (!(thrown instanceof ApiError)) {
    console.error(thrown);
    const message = 'The server failed, and saved nothing. Its output says why.';
    return answerError(new ApiError('internal', message), c);
  }
  if (thrown.retryAfterSeconds) c.header('retry-after', `${thrown.retryAfterSeconds}`);
  // The rest of the body is never read, so the connection cannot carry another request.
  if (thrown.code === 'too_large') c.header('connection', 'close');
  return c.json(thrown.toBody(), thrown.status);
}
