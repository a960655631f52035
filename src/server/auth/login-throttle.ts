import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../api/limits.ts';
import type { Clock } from '../clock.ts';
import { ADDRESSES_REMEMBERED, tooManyRequests } from '../http/rate-limit.ts';

const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 60 * 60_000;

export interface LoginThrottle {
  /** Counts a try as wrong until `forgive` says otherwise, so parallel guesses gain nothing. */
  attempt(address: string): void;
  forgive(address: string): void;
}

export function createLoginThrottle(clock: Clock): LoginThrottle {
  const tries = new LRUCache<string, { wrong: number; at: number }>({ max: ADDRESSES_REMEMBERED });
  return {
    attempt(address) {
      const now = clock().getTime();
      const { wrong, at } = tries.get(address) ?? { wrong: 0, at: now };
      const beyond = wrong - LIMITS.wrongPasswords;
      const waitMs = at + Math.min(FIRST_WAIT_MS * 2 ** beyond, LONGEST_WAIT_MS) - now;
      if (beyond >= 0 && waitMs > 0) throw tooManyRequests('Too many wrong passwords.', waitMs);
      tries.set(address, { wrong: wrong + 1, at: now });
    },
    forgive: (address) => void tries.delete(address),
  };
}
