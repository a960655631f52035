import { nameWords } from '../../squash/players/names.ts';
import type { SearchIndex } from '../../views/search/search.ts';
import { isIndexed, type WrittenWords } from '../../views/search/word-parts.ts';
import { readRecords, type Hit, type SearchRecord } from './entries.ts';
import { wordMatcher, type Fits } from './words.ts';

export type Found = Record<'players' | 'tournaments' | 'matches' | 'writing', Hit[]>;

interface Options {
  showsResults?: boolean;
  /** The parts of the index of words that hold those typed. */
  written?: WrittenWords;
}

export type Find = (query: string, options?: Options) => Found;

const VERSUS = new Set(['v', 'vs', 'versus', 'against']);
const FILLERS = new Set([...VERSUS, 'and', 'at', 'in', 'the']);

/** Zero unless every word fits one of the entries. */
function fitOf(fits: Fits[], entries: SearchRecord[]): number {
  let total = 0;
  for (const word of fits) {
    const best = Math.max(...entries.map((entry) => word.get(entry) ?? 0));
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

/** A test of whether a place has every word, each perhaps with a longer ending. */
function writtenTest(written: WrittenWords, words: string[]): (place: number) => boolean {
  const found = words.map(
    (typed) =>
      new Set(written.flatMap(([word, ...places]) => (word.startsWith(typed) ? places : []))),
  );
  return (place) => found.length > 0 && found.every((places) => places.has(place));
}

export function finder(index: SearchIndex): Find {
  const { players, tournaments, stages, matches: all } = readRecords(index);
  const spoilers = new Set(index.spoilers);
  const fitsOf = wordMatcher([...players, ...tournaments, ...stages]);

  return (query, { showsResults = false, written = [] } = {}) => {
    const matches = showsResults ? all : all.filter(({ id }) => !spoilers.has(id));
    const isWritten = writtenTest(written, wordsToFind(query));
    const typed = nameWords(query);
    const telling = typed.filter((word) => !FILLERS.has(word));
    const fits = fitsOf(telling.length > 0 ? telling : typed);
    const namesBothSides = typed.slice(1, -1).some((word) => VERSUS.has(word));
    const isNamed = (entry: SearchRecord): boolean => fits.some((word) => word.has(entry));
    const fitAlone = (entry: SearchRecord): number => fitOf(fits, [entry]);

    function matchScore(entries: SearchRecord[]): number {
      const fit = fitOf(fits, entries);
      if (fit === 0 || (namesBothSides && !entries.slice(0, 2).every(isNamed))) return 0;
      // One player's whole name beats a first name and a surname from opposite sides.
      return fit + Math.max(...entries.map(fitAlone));
    }

    return {
      players: namesBothSides ? [] : bestFirst(players, fitAlone),
      tournaments: bestFirst(tournaments, fitAlone),
      matches: bestFirst(matches, ({ entries }) => matchScore(entries)).map(({ hit }) => hit()),
      writing: [
        ...index.articles
          .filter(([id]) => isWritten(-id))
          .map(([, title, detail, path]) => ({ path, title, detail })),
        ...matches.filter(({ id }) => isWritten(id)).map(({ hit }) => hit()),
      ],
    };
  };
}
