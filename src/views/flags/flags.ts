import { href } from '../../site/paths.ts';
import { eachTournament } from '../../squash/archive.ts';
import { countryName, regionOf } from '../../squash/players/countries.ts';
import { manyPages } from '../route.ts';
import type { Site } from '../site.ts';

export const FLAG_SIZE = { width: 20, height: 15 } as const;

/** Null for a country that has no flag in the library. */
export function flagPath(country: string | null | undefined): string | null {
  const region = country ? regionOf(country) : null;
  return region && `/flags/${region.toLowerCase()}.webp`;
}

export function flagOf(country: string | null | undefined): { src: string; name: string } | null {
  const path = flagPath(country);
  return country && path ? { src: href(path), name: countryName(country) } : null;
}

const entrantsCountries = eachTournament((matches) => [
  ...new Set(matches.flatMap(({ one, two }) => [one.country, two.country])),
]);

function flagsInUse({ archive }: Site): string[] {
  const countries = new Set(entrantsCountries(archive).flat());
  for (const { country } of archive.players.values()) countries.add(country);
  for (const { country } of archive.tournaments.values()) countries.add(country);
  return [...new Set([...countries].flatMap((country) => flagPath(country) ?? []))].sort();
}

export const FLAG = manyPages({
  pattern: '/flags/[region].webp',
  items: flagsInUse,
  address: (path) => path,
  view: (_site, { region }) => region ?? null,
});
