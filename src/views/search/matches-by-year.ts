import { PATHS } from '../../site/paths.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { stageOf } from '../matches/match-row.ts';
import { manyPages } from '../route.ts';
import type { Site } from '../site.ts';
import { isFresh, mayShowPairing } from '../spoilers/index.ts';
import { tournamentIdsOf, yearsOf } from '../tournaments/years.ts';
import { matchesPath, type YearOfMatches } from './year-parts.ts';

/** A result leaves these as they were, so it goes no further. */
const pairingsIn = derive(({ archive }: Site, tournamentId: number) =>
  archive.matchesIn(tournamentId).map((match) => ({
    id: match.id,
    tournamentId,
    day: match.when.day,
    stage: stageOf(archive, match),
    one: match.one.playerId,
    two: match.two.playerId,
  })),
);

export const spoilersIn = derive((site: Site, tournamentId: number): number[] =>
  (isFresh(site, { id: tournamentId }) ? site.archive.matchesIn(tournamentId) : [])
    .filter((match) => !mayShowPairing(site, match))
    .map(({ id }) => id),
);

const steps = (values: number[]): number[] =>
  values.map((value, place) => value - (values[place - 1] ?? 0));

export function yearOfMatches(site: Site, year: number): YearOfMatches {
  const tournamentIds = tournamentIdsOf(site.archive, year);
  const rows = tournamentIds.flatMap((id) => pairingsIn(site, id));
  const players = [...new Set(rows.flatMap(({ one, two }) => [one, two]))];
  const stages = [...new Set(rows.map(({ stage }) => stage))];
  const days = [...new Set(rows.map(({ day }) => day))].sort();

  function column(keys: string[], field: 'day' | 'stage' | 'one' | 'two'): number[] {
    const places = new Map(keys.map((key, place) => [key, place]));
    return rows.map((row) => places.get(row[field])!);
  }

  return {
    players,
    stages,
    days,
    matches: {
      idStep: steps(rows.map(({ id }) => id)),
      tournamentIdStep: steps(rows.map(({ tournamentId }) => tournamentId)),
      dayStep: steps(column(days, 'day')),
      stage: column(stages, 'stage'),
      one: column(players, 'one'),
      two: column(players, 'two'),
    },
    spoilers: tournamentIds.flatMap((id) => spoilersIn(site, id)),
  };
}

export const SEARCH_MATCHES = manyPages({
  pattern: `${PATHS.search}/matches/[year].json`,
  items: ({ archive }) => yearsOf(archive),
  address: matchesPath,
  view: (site, { year }) => yearOfMatches(site, Number(year)),
});
