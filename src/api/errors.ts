import type { RefusedLine } from './records/question.ts';

export const ERROR_STATUSES = {
  bad_input: 400,
  unauthorised: 401,
  forbidden: 403,
  not_found: 404,
  clash: 409,
  too_large: 413,
  too_many_requests: 429,
  internal: 500,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUSES;

export type LineProblem = RefusedLine;

export interface ErrorDetails {
  /** The input at fault, as a dotted path such as `result.score`. */
  field?: string;
  /** The refusal as a programmer needs it, with field names and ids. No screen shows it. */
  forPrograms?: string;
  problems?: LineProblem[];
  retryAfterSeconds?: number;
}

export interface ErrorBody {
  /** `plain` is what a person is shown, where `message` is worded for a programmer. */
  error: { code: ErrorCode; message: string; field?: string; plain?: string };
  problems?: LineProblem[];
}

/**
 * A refusal that the caller can act on. The server throws it, and the client throws it again.
 * Its message is fit for any screen: it holds no field name, status code or id.
 */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: ErrorCode;
  readonly status: (typeof ERROR_STATUSES)[ErrorCode];
  readonly field: string | undefined;
  readonly forPrograms: string | undefined;
  readonly problems: LineProblem[] | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.status = ERROR_STATUSES[code];
    this.field = details.field;
    this.forPrograms = details.forPrograms;
    this.problems = details.problems;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }

  static fromBody({ error, problems }: ErrorBody, retryAfterSeconds?: number): ApiError {
    const { code, message, field, plain } = error;
    const forPrograms = plain && message;
    return new ApiError(code, plain ?? message, {
      field,
      forPrograms,
      problems,
      retryAfterSeconds,
    });
  }

  toBody(): ErrorBody {
    const { code, message, field, forPrograms, problems } = this;
    const wording = forPrograms ? { message: forPrograms, plain: message } : { message };
    return { error: { code, ...wording, field }, problems };
  }
}

export function badField(field: string, message: string, forPrograms?: string): ApiError {
  return new ApiError('bad_input', message, { field, forPrograms });
}

/** The words for a record that a screen still shows, and the server no longer has. */
export function noLongerThere(record: string): string {
  return `That ${record} is no longer there. Reload the page to see what is.`;
}
