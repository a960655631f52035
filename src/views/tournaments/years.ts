import type { Archive } from '../../squash/archive.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { isOver } from '../calendar/season.ts';
import { yearOf } from '../dates.ts';
import type { Site } from '../site.ts';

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

/** Those that are over, oldest first. */
export const pastIdsOf = derive((site: Site, year: number) =>
  tournamentIdsOf(site.archive, year).filter((id) => isOver(site, id)),
);

/** The years in which a tournament is over, newest first. */
export const pastYears = derive((site: Site) =>
  yearsOf(site.archive)
    .filter((year) => pastIdsOf(site, year).length > 0)
    .reverse(),
);
