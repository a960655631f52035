import { eachTournament, type Archive } from '../../squash/archive.ts';
import { compareText } from '../../squash/match.ts';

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

const matchesSources = eachTournament((matches) =>
  [...Map.groupBy(matches, ({ sourceUrl }) => sourceUrl)].map(([url, { length }]) => ({
    url,
    count: length,
  })),
);

/** Each site that a result or tournament came from, the most used first. */
export function creditedSources(archive: Archive): SourceLink[] {
  const cited = [
    ...Array.from(archive.tournaments.values(), ({ sourceUrl }) => ({ url: sourceUrl, count: 1 })),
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
