import { sortableInstant } from '../../squash/time/years.ts';
import { kept } from './saved.ts';

interface Holding {
  draft: boolean;
  publish_at: string | null;
}

/** A new `publish_at` keeps a record back until then. Only a waiting draft keeps one. */
export function nextHolding(
  input: { draft?: boolean | null | undefined; publish_at?: string | null | undefined },
  stored: Holding | undefined,
  now: string,
): Holding {
  const given = input.publish_at && sortableInstant(Date.parse(input.publish_at));
  const publishAt = kept(given, stored?.publish_at);
  const isRescheduled = publishAt !== null && publishAt !== stored?.publish_at;
  const isDue = publishAt !== null && publishAt <= now;
  const draft = !isDue && (isRescheduled || (input.draft ?? stored?.draft ?? false));
  return { draft, publish_at: draft ? publishAt : null };
}
