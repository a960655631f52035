import { DateTime } from 'luxon';

/** A moment on this device's clock, such as "1 May 2030, 09:00". */
export function momentText(moment: string | number): string {
  return new Date(moment).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

export function toLocalInput(instant: string): string {
  return instant && DateTime.fromISO(instant).toFormat("yyyy-MM-dd'T'HH:mm");
}

export function fromLocalInput(text: string): string {
  return DateTime.fromISO(text).toUTC().toISO() ?? '';
}
