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

export interface LineProblem {
  line: number;
  message: string;
}

export interface ErrorDetails {
  /** The input at fault, as a dotted path such as `result.score`. */
  field?: string;
  problems?: LineProblem[];
  retryAfterSeconds?: number;
}

export interface ErrorBody {
  error: { code: ErrorCode; message: string; field?: string };
  problems?: LineProblem[];
}

/** A refusal that the caller can act on. The server throws it, and the client throws it again. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: ErrorCode;
  readonly status: (typeof ERROR_STATUSES)[ErrorCode];
  readonly field: string | undefined;
  readonly problems: LineProblem[] | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.status = ERROR_STATUSES[code];
    this.field = details.field;
    this.problems = details.problems;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }

  toBody(): ErrorBody {
    const { code, message, field, problems } = this;
    return { error: { code, message, field }, problems };
  }
}

export function badField(field: string, message: string): ApiError {
  return new ApiError('bad_input', message, { field });
}
