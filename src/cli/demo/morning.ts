import { DateTime } from 'luxon';

/** Never more than five hours apart. */
const ZONES = [
  ...['Pacific/Auckland', 'Australia/Sydney', 'Asia/Hong_Kong', 'Asia/Karachi', 'Africa/Cairo'],
  ...['Europe/London', 'America/Sao_Paulo', 'America/New_York', 'America/Los_Angeles'],
  'Pacific/Honolulu',
];

/** Now, at a venue where it is morning, so that today's matches are still open for picks. */
export function morningAt(now: Date): DateTime {
  const here = DateTime.fromJSDate(now);
  const mornings = ZONES.map((zone) => here.setZone(zone)).filter(
    ({ hour }) => hour >= 7 && hour <= 11,
  );
  return mornings.find(({ day }) => day === here.day) ?? mornings[0]!;
}
