import { sortableInstant } from '../../squash/time/years.ts';
import { kept } from './saved.ts';

interface TimedDraft {
  draft: boolean;
  publish_at: string | null;
}

/** A new `publish_at` keeps a record back until then. Only a waiting draft keeps one. */
export function nextTimedDraft(
  input: { draft?: boolean | null | undefined; publish_at?: string | null | undefined },
  stored: TimedDraft | undefined,
  now: string,
): TimedDraft {
  const given = input.publish_at && sortableInstant(Date.parse(input.publish_at));
  const publishAt = kept(given, stored?.publish_at);
  const isRescheduled = publishAt !== null && publishAt !== stored?.publish_at;
  const isDue = publishAt !== null && publishAt <= now;
  const draft = !isDue && (isRescheduled || (input.draft ?? stored?.draft ?? false));
  return { draft, publish_at: draft ? publishAt : null };
}
