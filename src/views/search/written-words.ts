import { PATHS } from '../../site/paths.ts';
import { compareText } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { nameWords } from '../../squash/players/names.ts';
import { manyPages } from '../route.ts';
import type { Site } from '../site.ts';
import { isIndexed, partOf, WORD_PARTS, wordsPath, type WrittenWords } from './word-parts.ts';

const PARTS = Array.from({ length: WORD_PARTS }, (_, part) => part);
const ADDRESSES = /\]\([^)\s]*|https?:\/\/\S+/g;

/** A record outlives the saves of others, so each text is read once. */
const read = new WeakMap<object, Map<number, string[]>>();

function wordsOf(record: object, ...texts: (string | null | undefined)[]): Map<number, string[]> {
  const words =
    read.get(record) ??
    Map.groupBy(
      new Set(nameWords(texts.join(' ').replace(ADDRESSES, ' ')).filter(isIndexed)),
      partOf,
    );
  read.set(record, words);
  return words;
}

const wordsOfMatch = (match: Match): Map<number, string[]> =>
  wordsOf(match, match.headline, match.writeUp);

export function writtenWords({ archive, articles }: Site, part: number): WrittenWords {
  const places = new Map<string, number[]>();
  function add(place: number, words: Map<number, string[]>): void {
    for (const word of words.get(part) ?? []) {
      if (!places.get(word)?.push(place)) places.set(word, [place]);
    }
  }
  for (const match of archive.matches.values()) {
    if (match.writeUp || match.headline) add(match.id, wordsOfMatch(match));
  }
  for (const each of articles) add(-each.id, wordsOf(each, each.title, each.standfirst, each.body));
  return [...places].sort(([a], [b]) => compareText(a, b)).map(([word, ids]) => [word, ...ids]);
}

export const SEARCH_WORDS = manyPages({
  pattern: `${PATHS.search}/words/[part].json`,
  items: () => PARTS,
  address: wordsPath,
  view: (site, { part }) => writtenWords(site, Number(part)),
  showingText: (_site, before, after) => {
    const [was, is] = [wordsOfMatch(before), wordsOfMatch(after)];
    return PARTS.filter((part) => `${was.get(part)}` !== `${is.get(part)}`);
  },
});
