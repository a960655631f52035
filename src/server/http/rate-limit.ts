import { LRUCache } from 'lru-cache';
import { ApiError } from '../../api/errors.ts';
import { counted } from '../../squash/text/wording.ts';
import type { Clock } from '../clock.ts';

const PERIODS_MS = { minute: 60_000, day: 86_400_000 };
export const ADDRESSES_REMEMBERED = 10_000;

export interface RateLimit {
  /** Counts one write, or refuses it. */
  count(address: string): void;
}

interface Allowance {
  action: string;
  limit: number;
  per: keyof typeof PERIODS_MS;
}

function waitInWords(seconds: number): string {
  if (seconds < 120) return counted(seconds, 'second');
  const minutes = Math.ceil(seconds / 60);
  return minutes < 120 ? `${minutes} minutes` : `${Math.ceil(minutes / 60)} hours`;
}

export function tooManyRequests(reason: string, waitMs: number): ApiError {
  const retryAfterSeconds = Math.ceil(waitMs / 1000);
  const message = `${reason} Try again in ${waitInWords(retryAfterSeconds)}.`;
  const forPrograms = `${reason} Try again in ${retryAfterSeconds} s.`;
  return new ApiError('too_many_requests', message, { forPrograms, retryAfterSeconds });
}

export function createRateLimit(clock: Clock, { limit, per, action }: Allowance): RateLimit {
  const periodMs = PERIODS_MS[per];
  const times = new LRUCache<string, number[]>({ max: ADDRESSES_REMEMBERED });
  return {
    count(address) {
      const now = clock().getTime();
      const recent = (times.get(address) ?? []).filter((time) => time > now - periodMs);
      if (recent.length >= limit) {
        const waitMs = (recent[0] ?? now) + periodMs - now;
        throw tooManyRequests(`One address may ${action} ${limit} times a ${per}.`, waitMs);
      }
      times.set(address, [...recent, now]);
    },
  };
}
