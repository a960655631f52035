import { nameWords } from '../../squash/players/names.ts';
import type { SearchIndex } from '../../views/search/search.ts';
import { isIndexed, type WrittenWords } from '../../views/search/word-parts.ts';
import type { YearOfMatches } from '../../views/search/year-parts.ts';
import { readRecords, type Hit, type IndexedMatch, type SearchRecord } from './entries.ts';
import { wordMatcher, type Fits } from './words.ts';

export type Found = Record<'players' | 'tournaments' | 'series' | 'matches' | 'writing', Hit[]> & {
  /** Years that may have more matches were not searched. */
  isPartial: boolean;
};

export const FIRST_MATCHES = 20;

interface Options {
  showsResults?: boolean;
  /** The parts of the index of words that hold those typed. */
  written?: WrittenWords;
  /** How many of the best matches to find. */
  wanted?: number;
}

/** Gives null if a year that it needs did not load. */
export type Find = (query: string, options?: Options) => Promise<Found | null>;

const VERSUS = new Set(['v', 'vs', 'versus', 'against']);
const FILLERS = new Set([...VERSUS, 'and', 'at', 'in', 'the']);

/** Zero unless every word fits one of the entries. */
function fitOf(fits: Fits[], entries: SearchRecord[]): number {
  let total = 0;
  for (const word of fits) {
    const best = Math.max(0, ...entries.map((entry) => word.get(entry) ?? 0));
    if (best === 0) return 0;
    total += best;
  }
  return total;
}

function bestFirst<Item>(items: Item[], scoreOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/** The typed words to look for in write-ups and articles. */
export function wordsToFind(query: string): string[] {
  return nameWords(query).filter((word) => isIndexed(word) && !FILLERS.has(word));
}

/** The places that have every word, each perhaps with a longer ending, and their years. */
function placesWith(written: WrittenWords, words: string[]): Map<number, number> {
  const found = words.map((typed) => {
    const rows = written.filter(([word]) => word.startsWith(typed));
    return new Map(rows.flatMap(([, year, ...places]) => places.map((place) => [place, year])));
  });
  return new Map([...(found[0] ?? [])].filter(([place]) => found.every((has) => has.has(place))));
}

/** Matches are fetched a year at a time, the likeliest first, until enough are found. */
export function finder(
  index: SearchIndex,
  readYear: (year: number) => Promise<YearOfMatches | null>,
): Find {
  const { players, tournaments, series, stages, matchesOf } = readRecords(index);
  const fitsOf = wordMatcher([...players, ...tournaments, ...series, ...stages]);
  const years = [...new Set(tournaments.map(({ years: [year] }) => year))];
  const fetched = new Map<number, IndexedMatch[]>();

  async function fetchYears(wanted: number[]): Promise<boolean> {
    await Promise.all(
      wanted.map(async (year) => {
        const part = !fetched.has(year) && (await readYear(year));
        if (part) fetched.set(year, matchesOf(part));
      }),
    );
    return wanted.every((year) => fetched.has(year));
  }

  return async (query, { showsResults = false, written = [], wanted = FIRST_MATCHES } = {}) => {
    const typed = nameWords(query);
    const telling = typed.filter((word) => !FILLERS.has(word));
    const fits = fitsOf(telling.length > 0 ? telling : typed);
    const namesBothSides = typed.slice(1, -1).some((word) => VERSUS.has(word));
    const named = new Set(fits.flatMap((word) => [...word.keys()]));
    const fitAlone = (entry: SearchRecord): number => fitOf(fits, [entry]);

    function fitTogether(entries: SearchRecord[]): number {
      const fit = fitOf(fits, entries);
      // One player's whole name beats a first name and a surname from opposite sides.
      return fit && fit + Math.max(...entries.map(fitAlone));
    }
    const matchScore = ({ entries }: IndexedMatch): number =>
      namesBothSides && !entries.slice(0, 2).every((side) => named.has(side))
        ? 0
        : fitTogether(entries);
    /** No match of the year can score more. */
    const ceilingOf = (year: number): number =>
      fitTogether([...named].filter(({ years: [first, last] }) => first <= year && year <= last));
    const matchesIn = (chosen: number[]): IndexedMatch[] =>
      years
        .flatMap((year) => (chosen.includes(year) && fetched.get(year)) || [])
        .filter(({ tellsResult }) => showsResults || !tellsResult);

    const places = placesWith(written, wordsToFind(query));
    const writtenYears = [...new Set(places.values())].filter((year) => years.includes(year));
    const hasWriting = fetchYears(writtenYears);

    const waiting = bestFirst(years, ceilingOf);
    const searched: number[] = [];
    let matches: IndexedMatch[] = [];
    const isEnough = (nextYear: number): boolean =>
      matches.length >= wanted && matchScore(matches[wanted - 1]!) >= ceilingOf(nextYear);
    while (waiting.length > 0 && !isEnough(waiting[0]!)) {
      // Twice as many each time, so that a rare pairing costs few round trips.
      searched.push(...waiting.splice(0, searched.length + 1));
      if (!(await fetchYears(searched))) return null;
      matches = bestFirst(matchesIn(searched), matchScore);
    }
    if (!(await hasWriting)) return null;

    const counts = new Map<SearchRecord, number>();
    for (const entry of matches.flatMap(({ entries }) => entries))
      counts.set(entry, (counts.get(entry) ?? 0) + 1);
    const busiestFirst = players.toSorted(
      (a, b) => b.played - a.played || (counts.get(b) ?? 0) - (counts.get(a) ?? 0),
    );

    return {
      players: namesBothSides ? [] : bestFirst(busiestFirst, fitAlone),
      tournaments: bestFirst(tournaments, fitAlone),
      series: bestFirst(series, fitAlone),
      matches: matches.map(({ hit }) => hit()),
      writing: [
        ...index.articles
          .filter(([id, , , , tellsResults]) => places.has(-id) && (showsResults || !tellsResults))
          .map(([, title, detail, path]) => ({ path, title, detail })),
        ...matchesIn(writtenYears)
          .filter(({ id }) => places.has(id))
          .map(({ hit }) => hit()),
      ],
      isPartial: waiting.length > 0,
    };
  };
}
