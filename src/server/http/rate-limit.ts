import { LRUCache } from 'lru-cache';
import { ApiError } from '../../api/errors.ts';
import { LIMITS } from '../../api/limits.ts';
import type { Clock } from '../clock.ts';

const MINUTE_MS = 60_000;
export const ADDRESSES_REMEMBERED = 10_000;

export interface RateLimit {
  /** Counts one write, or refuses it. */
  count(address: string): void;
}

export function tooManyRequests(reason: string, waitMs: number): ApiError {
  const retryAfterSeconds = Math.ceil(waitMs / 1000);
  const message = `${reason} Try again in ${retryAfterSeconds} s.`;
  return new ApiError('too_many_requests', message, { retryAfterSeconds });
}

export function createRateLimit(clock: Clock): RateLimit {
  const limit = LIMITS.visitorWritesPerMinute;
  const times = new LRUCache<string, number[]>({ max: ADDRESSES_REMEMBERED });
  return {
    count(address) {
      const now = clock().getTime();
      const recent = (times.get(address) ?? []).filter((time) => time > now - MINUTE_MS);
      if (recent.length >= limit) {
        const waitMs = (recent[0] ?? now) + MINUTE_MS - now;
        throw tooManyRequests(`One address may write ${limit} times a minute.`, waitMs);
      }
      times.set(address, [...recent, now]);
    },
  };
}
