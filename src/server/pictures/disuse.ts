import { z } from 'zod';

const DAY_MS = 24 * 60 * 60_000;
/** The longest month, and a day for a clock that jumped. */
const GRACE_MS = 32 * DAY_MS;

/** For how long each thing has been seen unused. */
export const disuseSchema = z.object({
  seen_at: z.number(),
  unused_ms: z.record(z.string(), z.number()),
});
export type Disuse = z.infer<typeof disuseSchema>;

/**
 * Adds the time since the last look, but never more than a day, so that no setting of the clock
 * can pass for a month. Whatever is not among the `unused` starts again.
 */
export function countDisuse(before: Disuse | undefined, unused: string[], now: Date): Disuse {
  const passed = Math.max(0, Math.min(+now - (before?.seen_at ?? +now), DAY_MS));
  const earlier = new Map(Object.entries(before?.unused_ms ?? {}));
  const counted = unused.map((key) => [key, (earlier.get(key) ?? -passed) + passed] as const);
  return { seen_at: +now, unused_ms: Object.fromEntries(counted) };
}

export const longUnused = ({ unused_ms }: Disuse): string[] =>
  Object.entries(unused_ms).flatMap(([key, ms]) => (ms >= GRACE_MS ? key : []));
