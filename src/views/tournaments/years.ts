import type { Archive } from '../../squash/archive.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { yearOf } from '../dates.ts';

const idsByYear = derive((archive: Archive) => {
  const byYear = Map.groupBy(archive.tournaments.values(), yearOf);
  return new Map([...byYear].map(([year, events]) => [year, events.map(({ id }) => id)]));
});

/** The years that have a tournament, oldest first. */
export const yearsOf = derive((archive: Archive) => [...idsByYear(archive).keys()]);

/** Oldest first. */
export const tournamentIdsOf = derive(
  (archive: Archive, year: number) => idsByYear(archive).get(year) ?? [],
);
