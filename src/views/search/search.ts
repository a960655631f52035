import { tournamentPath } from '../../site/page-urls.ts';
import { PATHS } from '../../site/paths.ts';
import { type Archive } from '../../squash/archive.ts';
import { playersWithPages } from '../../squash/players/entries.ts';
import { countryName } from '../../squash/players/countries.ts';
import type { Match } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { teaserOf, TELLS_RESULTS } from '../articles/teaser.ts';
import { yearOf } from '../dates.ts';
import { stageOf } from '../matches/match-row.ts';
import { onePage } from '../route.ts';
import { pageHead, type Site } from '../site.ts';
import { isFresh, pairingTellsResult } from '../spoilers.ts';

/** What search finds by name. It holds no result, pick or write-up. */
export interface SearchIndex {
  /** Most matches first. */
  players: [id: string, name: string, country: string, ...aliases: string[]][];
  /** Oldest first. */
  tournaments: [id: number, name: string, year: number, city: string, path: string][];
  stages: string[];
  days: string[];
  /**
   * Oldest first, and in columns, which compress far better than rows. A `Step` is the change
   * from the match before. All but the id are places in the lists above.
   */
  matches: Record<'idStep' | 'tournamentStep' | 'dayStep' | 'stage' | 'one' | 'two', number[]>;
  /** The matches whose pairing would tell a fresh result. */
  spoilers: number[];
  /** Newest first. */
  articles: [id: number, title: string, detail: string, path: string][];
}

function placesIn<Key>(keys: Key[]): (key: Key) => number {
  const places = new Map(keys.map((key, place) => [key, place]));
  return (key) => places.get(key)!;
}

const steps = (values: number[]): number[] =>
  values.map((value, place) => value - (values[place - 1] ?? 0));

const indexOf = derive((archive: Archive): Omit<SearchIndex, 'spoilers' | 'articles'> => {
  const players = playersWithPages(archive).sort(
    (a, b) => archive.careerOf(b.id).length - archive.careerOf(a.id).length,
  );
  const tournaments = [...archive.tournaments.values()];
  const matches = [...archive.matches.values()];
  const stages = [...new Set(matches.map((match) => stageOf(archive, match)))];
  const days = [...new Set(matches.map(({ when }) => when.day))].sort();
  const playerIds = players.map(({ id }) => id);
  const column = <Key>(keys: Key[], keyOf: (match: Match) => Key): number[] =>
    matches.map(keyOf).map(placesIn(keys));
  return {
    players: players.map(({ id, name, country, aliases }) => [
      id,
      name,
      country ? countryName(country) : '',
      ...aliases,
    ]),
    tournaments: tournaments.map((each) => [
      each.id,
      each.name,
      yearOf(each),
      each.city ?? '',
      tournamentPath(each),
    ]),
    stages,
    days,
    matches: {
      idStep: steps(matches.map(({ id }) => id)),
      tournamentStep: steps(column([...archive.tournaments.keys()], (each) => each.tournamentId)),
      dayStep: steps(column(days, ({ when }) => when.day)),
      stage: column(stages, (match) => stageOf(archive, match)),
      one: column(playerIds, ({ one }) => one.playerId),
      two: column(playerIds, ({ two }) => two.playerId),
    },
  };
});

function spoilersIn(site: Site): number[] {
  return [...site.archive.tournaments.values()]
    .filter((tournament) => isFresh(site, tournament))
    .flatMap(({ id }) => site.archive.matchesIn(id))
    .filter((match) => pairingTellsResult(site, match))
    .map(({ id }) => id);
}

export function searchIndexView(site: Site): SearchIndex {
  return {
    ...indexOf(site.archive),
    spoilers: spoilersIn(site),
    articles: site.articles.map((article) => {
      const { id, title, day, tellsResults, path } = teaserOf(site, article);
      return [id, title, tellsResults ? `${TELLS_RESULTS} · ${day}` : day, path];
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
  hidesSpoilers: spoilersIn(site).length > 0,
}));
