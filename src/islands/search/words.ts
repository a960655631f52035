import MiniSearch from 'minisearch';
import { nameWords } from '../../squash/players/names.ts';
import type { SearchRecord } from './entries.ts';

/** How well one typed word fits each entry that it may name. */
export type Fits = Map<SearchRecord, number>;

const FIT = { whole: 3, start: 2, typo: 1 };

/** The shortest word that is forgiven one slip, and two. */
const TYPOS = [
  { edits: 1, from: 4 },
  { edits: 2, from: 8 },
];

/** Edit distance counts two swapped letters as two slips, where a typist made one. */
const swapsOf = (word: string): string[] =>
  Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
  );

/** A spelling's words, also run together (El Shorbagy) and taken apart (ElShorbagy). */
function termsOf(spelling: string): string[] {
  const words = nameWords(spelling);
  return [
    ...words,
    ...words.slice(0, -1).map((_, start) => words.slice(start).join('')),
    ...words.slice(1).map((word, before) => words[before] + word),
    ...nameWords(spelling.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')),
    ...words.map((word) => word.replace(/^[ae]l(?=.{5})/, '')),
  ];
}

/** Gives, for each typed word, the entries that it fits. */
export function wordMatcher(entries: SearchRecord[]): (words: string[]) => Fits[] {
  const index = new MiniSearch({ fields: ['terms'], tokenize: (text) => text.split(' ') });
  index.addAll(
    entries.map(({ spellings }, id) => ({ id, terms: spellings.flatMap(termsOf).join(' ') })),
  );

  function starting(text: string): [SearchRecord, number][] {
    // A lone digit is a round, not the start of every year.
    return index
      .search(text, { prefix: !/^\d$/.test(text) })
      .map(({ id, terms }) => [entries[id]!, terms.includes(text) ? FIT.whole : FIT.start]);
  }

  function mistyped(word: string): [SearchRecord, number][] {
    // A year that is one digit out is another year.
    if (/\d/.test(word)) return [];
    for (const { edits } of TYPOS.filter(({ from }) => word.length >= from)) {
      const near = index.search({ queries: [{ queries: [word], fuzzy: edits }, ...swapsOf(word)] });
      if (near.length > 0) return near.map(({ id }) => [entries[id]!, FIT.typo]);
    }
    return [];
  }

  return (words) =>
    words.map((word, place) => {
      const [before, after] = [words[place - 1], words[place + 1]];
      const readings = [word, before && before + word, after && word + after];
      const found = readings.flatMap((text) => (text ? starting(text) : []));
      // In rising order, so that an entry keeps its best fit.
      return new Map(found.length > 0 ? found.sort(([, a], [, b]) => a - b) : mistyped(word));
    });
}
