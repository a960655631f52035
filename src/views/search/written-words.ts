import { PATHS } from '../../site/paths.ts';
import { eachTournament, type Archive } from '../../squash/archive.ts';
import { compareText } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { nameWords } from '../../squash/players/names.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { articleOf } from '../articles/find.ts';
import { manyPages } from '../route.ts';
import type { Site } from '../site.ts';
import { isIndexed, partOf, WORD_PARTS, wordsPath, type WrittenWords } from './word-parts.ts';

const PARTS = Array.from({ length: WORD_PARTS }, (_, part) => part);
const ADDRESSES = /\]\([^)\s]*|https?:\/\/\S+/g;

/** By part. */
function wordsOf(...texts: (string | null | undefined)[]): Map<number, string[]> {
  const words = nameWords(texts.join(' ').replace(ADDRESSES, ' ')).filter(isIndexed);
  return Map.groupBy(new Set(words), partOf);
}

const wordsOfMatch = derive((archive: Archive, id: number) => {
  const match = archive.matches.get(id);
  return wordsOf(match?.headline, match?.writeUp);
});

const wordsOfArticle = derive((site: Site, id: number) => {
  const article = articleOf(site, id);
  return wordsOf(article?.title, article?.standfirst, article?.body);
});

const hasWords = ({ writeUp, headline }: Match): boolean => Boolean(writeUp || headline);

const writtenTournaments = eachTournament((matches, _archive, id) =>
  matches.some(hasWords) ? [id] : [],
);

const wordsOfTournament = derive((archive: Archive, tournamentId: number, part: number) =>
  archive.matchesIn(tournamentId).flatMap((match) => {
    const words = hasWords(match) && wordsOfMatch(archive, match.id).get(part);
    return words ? { id: match.id, words } : [];
  }),
);

export function writtenWords(site: Site, part: number): WrittenWords {
  const places = new Map<string, number[]>();
  function add(place: number, words: string[] = []): void {
    for (const word of words) if (!places.get(word)?.push(place)) places.set(word, [place]);
  }
  for (const tournamentId of writtenTournaments(site.archive).flat()) {
    for (const { id, words } of wordsOfTournament(site.archive, tournamentId, part)) add(id, words);
  }
  for (const { id } of site.articles) add(-id, wordsOfArticle(site, id).get(part));
  return [...places].sort(([a], [b]) => compareText(a, b)).map(([word, ids]) => [word, ...ids]);
}

export const SEARCH_WORDS = manyPages({
  pattern: `${PATHS.search}/words/[part].json`,
  items: () => PARTS,
  address: wordsPath,
  view: (site, { part }) => writtenWords(site, Number(part)),
});
