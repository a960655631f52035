import { eachTournament, type Archive } from '../../squash/archive.ts';
import { compareText } from '../../squash/match.ts';
import type { Tournament } from '../../squash/model.ts';

export interface SourceLink {
  url: string;
  site: string;
}

/** Null for anything but a web address, whatever was stored. */
export function sourceLink(address: string | null): SourceLink | null {
  const url = address ? URL.parse(address) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol)) return null;
  return { url: url.href, site: url.hostname.replace(/^www\./, '') };
}

/** The sites that gave the starter archive a tier and nothing else, as no record holds a tier's source. */
const TIER_SOURCES: Record<string, string[]> = {
  'http://www.allsportspk.com': [
    'El Gouna International 2021',
    'PSA World Tour Finals 2021',
    'Manchester Open 2021',
    'British Open 2021',
  ],
  'https://www.greaterbirminghamchambers.com': ['British Open 2023'],
};

function tierSources({ name, tier }: Tournament): string[] {
  return Object.entries(TIER_SOURCES).flatMap(([url, names]) =>
    names.includes(name) && tier ? url : [],
  );
}

const matchesSources = eachTournament((matches) =>
  [...Map.groupBy(matches, ({ sourceUrl }) => sourceUrl)].map(([url, { length }]) => ({
    url,
    count: length,
  })),
);

/** Each site that a result, tournament or tier came from, the most used first. */
export function creditedSources(archive: Archive): SourceLink[] {
  const cited = [
    ...[...archive.tournaments.values()]
      .flatMap((tournament) => [tournament.sourceUrl, ...tierSources(tournament)])
      .map((url) => ({ url, count: 1 })),
    ...matchesSources(archive).flat(),
  ];
  const sites = new Map<string, SourceLink & { count: number }>();
  for (const { url, count } of cited) {
    const link = sourceLink(url);
    if (!link) continue;
    const known = sites.get(link.site) ?? { ...link, count: 0 };
    sites.set(link.site, { ...known, count: known.count + count });
  }
  return [...sites.values()]
    .sort((a, b) => b.count - a.count || compareText(a.site, b.site))
    .map(({ site, url }) => ({ site, url: new URL(url).origin }));
}
