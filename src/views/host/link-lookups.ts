import {
  firstIdBeside,
  FORMER_SERIES_FILE,
  IDS_PER_LOOKUP,
  type Lookup,
  type LookupKind,
  lookupFile,
  MERGED_PLAYERS_FILE,
} from '../../site/link-lookup.ts';
import {
  articlePath,
  matchPath,
  playerPath,
  seriesPath,
  tournamentPath,
} from '../../site/page-urls.ts';
import { eachTournament } from '../../squash/archive.ts';
import { hasPage } from '../../squash/players/entries.ts';
import { formerSlugs } from '../../squash/tour/series/former-slugs.ts';
import { articleOf } from '../articles/find.ts';
import type { Site } from '../site.ts';
import { manyPages } from '../route.ts';
import { formerLookups } from './former-addresses.ts';

export interface LookupRun {
  kind: LookupKind;
  first: number;
}

/** The first id of each run that holds a match. */
export const matchRuns = eachTournament((matches) => [
  ...new Set(matches.map(({ id }) => firstIdBeside(id))),
]);

function lookupRuns({ archive, articles }: Site): LookupRun[] {
  const runs = (kind: LookupKind, ids: Iterable<number>): LookupRun[] =>
    [...new Set(Array.from(ids, firstIdBeside))].map((first) => ({ kind, first }));
  return [
    ...runs('match', matchRuns(archive).flat()),
    ...runs('tournament', archive.tournaments.keys()),
    ...runs(
      'article',
      articles.map(({ id }) => id),
    ),
  ];
}

function pathOf(site: Site, kind: LookupKind, id: number): string | undefined {
  const { archive } = site;
  const article = kind === 'article' && articleOf(site, id);
  if (article) return articlePath(article);
  const match = kind === 'match' ? archive.matches.get(id) : undefined;
  const tournament = kind === 'tournament' ? archive.tournaments.get(id) : undefined;
  return match ? matchPath(match) : tournament && tournamentPath(tournament);
}

/** Null if no id in the run has a page. */
function lookupView(site: Site, { kind, first }: LookupRun): Lookup | null {
  const lookup: Lookup = {};
  for (let id = first; id < first + IDS_PER_LOOKUP; id++) {
    const path = pathOf(site, kind, id);
    if (path) lookup[id] = path;
  }
  return Object.keys(lookup).length > 0 ? lookup : null;
}

/** Null if no player with a page has taken another in. */
function mergedPlayers({ archive }: Site): Lookup | null {
  const entries = [...archive.players.values()].flatMap(({ id, formerIds = [] }) =>
    formerIds
      .filter((former) => !archive.players.has(former) && hasPage(archive, id))
      .map((former) => [former, playerPath(id)] as const),
  );
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}

function formerSeries({ archive }: Site): Lookup | null {
  const entries = formerSlugs(archive).map(([former, slug]) => [former, seriesPath(slug)] as const);
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}

export const LINK_LOOKUP = manyPages({
  pattern: '/links/[kind]/[first].json',
  items: (site) => [
    ...lookupRuns(site).map(({ kind, first }) => lookupFile(kind, first)),
    ...(mergedPlayers(site) ? [MERGED_PLAYERS_FILE] : []),
    ...(formerSeries(site) ? [FORMER_SERIES_FILE] : []),
    ...formerLookups(site).keys(),
  ],
  address: (file) => file,
  view(site, { kind, first }) {
    if (kind === 'former') return formerLookups(site).get(`/links/former/${first}.json`) ?? null;
    if (kind === 'player') return mergedPlayers(site);
    if (kind === 'series') return formerSeries(site);
    return lookupView(site, { kind: kind as LookupKind, first: Number(first) });
  },
});
