import type { Context } from 'hono';
import { ApiError } from '../../api/errors.ts';
import { explainDiskFault } from '../disk-fault.ts';
import { log } from '../log.ts';

function reported(error: Error, c: Context): ApiError {
  const diskFault = explainDiskFault(error);
  log.error(diskFault ?? 'A call failed.', { method: c.req.method, path: c.req.path, error });
  return diskFault
    ? new ApiError('unavailable', diskFault)
    : new ApiError('internal', 'The server failed, and saved nothing. Its log says why.');
}

export function answerError(thrown: Error, c: Context): Response {
  const refusal = thrown instanceof ApiError ? thrown : reported(thrown, c);
  if (refusal.retryAfterSeconds) c.header('retry-after', `${refusal.retryAfterSeconds}`);
  return c.json(refusal.toBody(), refusal.status);
}
