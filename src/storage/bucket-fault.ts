import { AccessDenied } from './storage.ts';

const HINTS: Record<number, string> = {
  301: ' Check AWS_REGION.',
  403: ' Check the AWS_ keys, and that they may list the bucket and get, put and delete its objects.',
  404: ' Check that the bucket exists.',
};

export class StoreRefusal extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

type ClientFault = NodeJS.ErrnoException & {
  Code?: string;
  $metadata?: { httpStatusCode?: number };
};

export const statusOf = (fault: unknown): number | undefined =>
  (fault as ClientFault).$metadata?.httpStatusCode;

export const isMissingKey = (fault: unknown): boolean =>
  statusOf(fault) === 404 && (fault as ClientFault).Code !== 'NoSuchBucket';

/** The store's own words are left out, as they may repeat the request with its key and token. */
export function bucketFault(fault: ClientFault, request: string, endpoint: string): Error {
  const status = statusOf(fault);
  if (status === undefined) {
    const why = fault.code ?? fault.message;
    return new Error(`No store answers at ${new URL(endpoint).origin} (${why}).`);
  }
  if (status < 300) return notAStore();
  const answer = /^\w+$/.test(fault.Code ?? '') ? `${status} ${fault.Code}` : status;
  const hint = fault.Code === 'NoSuchKey' ? '' : (HINTS[status] ?? '');
  const message = `The store answered ${answer} to ${request}.${hint}`;
  return status === 403 ? new AccessDenied(message) : new StoreRefusal(message, status);
}

export const notAStore = (): Error =>
  new Error('What answered is not an S3 store. Check AWS_ENDPOINT_URL.');
