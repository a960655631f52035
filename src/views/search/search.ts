import { tournamentPath } from '../../site/page-urls.ts';
import { PATHS } from '../../site/paths.ts';
import { eachTournament, tournamentOf, type Archive } from '../../squash/archive.ts';
import { countryName } from '../../squash/players/countries.ts';
import { entriesOf, playersWithPages } from '../../squash/players/entries.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { levelLabel } from '../../squash/tour/levels.ts';
import { seriesAt, seriesSlugs } from '../../squash/tour/series/index.ts';
import { teaserOf, tellsFreshResults, TELLS_RESULTS } from '../articles/teaser.ts';
import { yearOf } from '../dates.ts';
import { stageOf } from '../matches/match-row.ts';
import { onePage } from '../route.ts';
import { pageHead, type Site } from '../site.ts';
import { yearsOf } from '../tournaments/years.ts';
import { spoilersIn } from './matches-by-year.ts';
import { usualId, usualTournamentPath } from './usual-addresses.ts';

/** `played` only ranks namesakes. The years say where to look for the player's matches. */
type Career = [played: number, firstYear: number, lastYear: number];

/** What search finds by name. An empty id or path is the usual one. */
export interface SearchIndex {
  players: [id: string, name: string, country: string, ...Career, ...aliases: string[]][];
  /** Oldest first. */
  tournaments: [
    id: number,
    name: string,
    year: number,
    city: string,
    path: string,
    level: string,
  ][];
  /** Those with more than one edition. */
  series: [name: string, slug: string, editions: number][];
  stages: string[];
  /** Newest first. */
  articles: [id: number, title: string, detail: string, path: string, tellsResults?: true][];
}

/**
 * A fixture should leave the index alone. So the two newest years, in which play may be going on,
 * are not counted, and whoever played in them or the year before is taken to be playing still.
 */
const careerOf = derive((archive: Archive, id: string): Career => {
  const newest = yearsOf(archive).at(-1)!;
  const played = archive.careerOf(id).map((match) => yearOf(tournamentOf(archive, match)));
  const years = [...played, ...entriesOf(archive, id).map(({ tournament }) => yearOf(tournament))];
  const last = Math.max(...years);
  return [
    played.filter((year) => year < newest - 1).length,
    Math.min(...years),
    last >= newest - 2 ? newest : last,
  ];
});

const stagesByTournament = eachTournament((matches, archive) => [
  ...new Set(matches.map((match) => stageOf(archive, match))),
]);

const stagesOf = derive((archive: Archive) =>
  [...new Set(stagesByTournament(archive).flat())].sort(),
);

const unless = (usual: string, own: string): string => (own === usual ? '' : own);

/* Apart, since most changes touch only one kind of record. */

const playerRows = derive((archive: Archive): SearchIndex['players'] =>
  playersWithPages(archive).map(({ id, name, country, aliases }) => [
    unless(usualId(name), id),
    name,
    country ? countryName(country) : '',
    ...careerOf(archive, id),
    ...aliases,
  ]),
);

const tournamentRows = derive((archive: Archive): SearchIndex['tournaments'] =>
  [...archive.tournaments.values()].map((each) => [
    each.id,
    each.name,
    yearOf(each),
    each.city ?? '',
    unless(usualTournamentPath(each.id, each.name), tournamentPath(each)),
    levelLabel(each) ?? '',
  ]),
);

const seriesRows = derive((archive: Archive): SearchIndex['series'] =>
  seriesSlugs(archive).flatMap((slug): SearchIndex['series'] => {
    const { name, editionIds } = seriesAt(archive, slug)!;
    return editionIds.length > 1 ? [[name, slug, editionIds.length]] : [];
  }),
);

export function searchIndexView(site: Site): SearchIndex {
  const { archive, articles } = site;
  return {
    players: playerRows(archive),
    tournaments: tournamentRows(archive),
    series: seriesRows(archive),
    stages: stagesOf(archive),
    articles: articles.map((article) => {
      const { id, title, day, tellsResults, path } = teaserOf(site, article);
      return tellsResults
        ? [id, title, `${TELLS_RESULTS} · ${day}`, path, true]
        : [id, title, day, path];
    }),
  };
}

export const SEARCH_INDEX = onePage(`${PATHS.search}/records.json`, searchIndexView);

export const SEARCH = onePage(PATHS.search, (site) => ({
  head: pageHead(site, {
    title: 'Search',
    description: 'Find a player, a tournament, a match or what we wrote about it.',
    path: PATHS.search,
  }),
  hidesSpoilers:
    site.articles.some((article) => tellsFreshResults(site, article)) ||
    Object.keys(site.venueDays).some((id) => spoilersIn(site, Number(id)).length > 0),
}));
