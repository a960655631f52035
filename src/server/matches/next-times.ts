import { badField } from '../../api/errors.ts';
import type { MatchInput, MatchRecord } from '../../api/records/match.ts';
import { nextTimedDraft } from '../db/timed-draft.ts';
import { NO_TIME } from './columns.ts';

type MatchDate = Pick<MatchRecord, 'date_time' | 'date_known'>;

/**
 * A record shows an unknown time as 00:00:00, and an unknown day as the tournament's last.
 * Sent back, those must not turn into a known midnight.
 */
export function nextDate(
  input: MatchInput,
  stored: MatchDate | undefined,
  lastDay: string,
): MatchDate {
  const unknown: MatchDate = { date_time: `${lastDay} ${NO_TIME}`, date_known: 'event' };
  const given = input.date_time;
  const asRead =
    given === stored?.date_time && (input.date_known ?? stored?.date_known) === stored?.date_known;
  if (given === undefined || asRead) {
    if (!stored || stored.date_known === 'event') return unknown;
    return { date_time: stored.date_time, date_known: stored.date_known };
  }
  if (given === null) return unknown;

  const day = given.slice(0, 10);
  const typedTime = given.slice(11);
  const time = typedTime + NO_TIME.slice(typedTime.length);
  const date_time = `${day} ${time}`;
  if (!typedTime) return { date_time, date_known: 'day' };
  if (time !== NO_TIME || (input.date_known ?? 'time') === 'time')
    return { date_time, date_known: 'time' };
  return input.date_known === 'event' && day === lastDay
    ? unknown
    : { date_time, date_known: 'day' };
}

/** A result ends a postponement or a cancellation. */
export function nextSchedule(
  { schedule }: MatchInput,
  stored: MatchRecord | undefined,
  hasResult: boolean,
): MatchRecord['schedule'] {
  if (!hasResult) return (schedule === undefined ? stored?.schedule : schedule) ?? 'scheduled';
  if (!schedule || schedule === 'scheduled' || schedule === stored?.schedule) return 'scheduled';
  throw badField(
    'schedule',
    `A match with a result cannot be ${schedule}. Clear the result first.`,
  );
}

type Publication = Pick<MatchRecord, 'written_at' | 'draft' | 'publish_at'>;

export function nextPublication(
  input: MatchInput,
  stored: Publication | undefined,
  summary: string,
  now: string,
): Publication {
  const { draft, publish_at } = nextTimedDraft(input, stored, now);
  const writtenAt = stored?.written_at ?? (draft ? null : now);
  return { written_at: summary ? writtenAt : null, draft, publish_at };
}
