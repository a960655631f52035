import type { Tournament } from '../../model.ts';
import { remembered } from '../../remember.ts';

const YEAR = /\(?\b((?:19|20)\d\d(?:[-–/]\d{2,4})?)\b\)?/g;

export const withoutYear = remembered((name: string): string =>
  name
    .replace(YEAR, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,]*(the )?|[ ,–-]+$/gi, ''),
);

const yearIn = remembered((name: string): string => [...name.matchAll(YEAR)][0]?.[1] ?? '');

/** The name's own year comes first: a postponed event keeps it. */
export function editionOf({ name, endDate }: Pick<Tournament, 'name' | 'endDate'>): string {
  return yearIn(name) || endDate.slice(0, 4);
}
