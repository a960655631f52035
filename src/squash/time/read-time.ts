const DAY_MINUTES = 24 * 60;
const CLOCK =
  /^(\d\d?)(?:[:.,h]?([0-5]\d)(?:[:.]([0-5]\d)(?:\.\d+)?)?)? ?(?:([ap])\.?m\.?|h|hrs)?$/i;
/** Within a line a time needs its minutes or its am or pm, and must be no score or length. */
const TIME_IN_LINE =
  /(?:\b(?:at|from|not before|nb) |@ ?)?(?<![\d/:.-])(\d{1,2}(?:[:.h][0-5]\d|(?= ?[ap]\.?m\b)))(?::00)?( ?[ap]\.?m\b\.?)?(?![\d/]| ?m(?:ins?)?\b)(?: ?(?:hrs|local time|local|(gmt|utc|bst|[ce]es?t|[ecp][sd]t|et|hkt|ae[sd]t|nz[sd]t))\b)?/i;

function clock(...parts: number[]): string {
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** The time that a spreadsheet means by a part of a day. */
export function timeOfFraction(fraction: number): string {
  const minutes = Math.min(Math.round(fraction * DAY_MINUTES), DAY_MINUTES - 1);
  return clock(Math.floor(minutes / 60), minutes % 60);
}

/** A time as people write it, as HH:MM, with its seconds if it has any; or null. */
export function readTime(text: string): string | null {
  if (/^(12 ?)?(noon|midday)$/i.test(text)) return clock(12, 0);
  const [, hours, minutes = 0, seconds = 0, stated] = CLOCK.exec(text) ?? [];
  // Nobody plays at 6:30 in the morning, unless it is written 06:30 or 6:30am.
  const half = stated?.toLowerCase() ?? (/^[1-7]$/.test(hours ?? '') ? 'p' : undefined);
  if (!hours || +hours > (half === 'a' ? 12 : 23)) return null;
  const hour = half ? (+hours % 12) + (half === 'p' ? 12 : 0) : +hours;
  return +seconds ? clock(hour, +minutes, +seconds) : clock(hour, +minutes);
}

/** Takes a time out of a line, leaving a tab. `zone` is as written beside it. */
export function takeTime(line: string): { rest: string; time?: string; zone?: string | undefined } {
  const [, digits = '', half = '', zone] = TIME_IN_LINE.exec(line) ?? [];
  const time = readTime(digits + half);
  return time ? { rest: line.replace(TIME_IN_LINE, '\t'), time, zone } : { rest: line };
}
