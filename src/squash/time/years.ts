/** Every date and instant lies in these years. One outside them is a slip of typing. */
export const YEARS = { first: 1850, last: 2199 } as const;

/** Of a day, a venue's time or an instant, as it is written. */
export const yearOf = (date: string): number => parseInt(date, 10);

export const isInYears = (date: string): boolean =>
  yearOf(date) >= YEARS.first && yearOf(date) <= YEARS.last;

export const YEARS_HINT = `a year from ${YEARS.first} to ${YEARS.last}`;

const LAST_INSTANT = Date.parse('9999-12-31T23:59:59.999Z');

/** Instants are stored and compared as text, in which a year of five digits would come first. */
export const sortableInstant = (milliseconds: number): string =>
  new Date(Math.min(milliseconds, LAST_INSTANT)).toISOString();
