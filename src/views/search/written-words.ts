import { PATHS } from '../../site/paths.ts';
import { eachTournament, type Archive } from '../../squash/archive.ts';
import { compareText } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { nameWords } from '../../squash/players/names.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { articleOf } from '../articles/find.ts';
import { yearOf } from '../dates.ts';
import { manyPages } from '../route.ts';
import type { Site } from '../site.ts';
import { morningOf } from '../spoilers/index.ts';
import { isIndexed, partOf, WORD_PARTS, wordsPath, type WrittenWords } from './word-parts.ts';

const PARTS = Array.from({ length: WORD_PARTS }, (_, part) => part);
const ADDRESSES = /\]\([^)\s]*|https?:\/\/\S+/g;

/** By part. */
function wordsOf(...texts: (string | null | undefined)[]): Map<number, string[]> {
  const words = nameWords(texts.join(' ').replace(ADDRESSES, ' ')).filter(isIndexed);
  return Map.groupBy(new Set(words), partOf);
}

const wordsOfMatch = derive((site: Site, id: number) => {
  const match = site.archive.matches.get(id);
  // One index serves both sides of the switch, so a report joins it once it is no longer fresh.
  const report = match && morningOf(site).archive.reportOf(match);
  return wordsOf(match?.headline, match?.standfirst, match?.writeUp, report?.text);
});

const wordsOfArticle = derive((site: Site, id: number) => {
  const article = articleOf(site, id);
  return wordsOf(article?.title, article?.standfirst, article?.body);
});

const hasWords = (archive: Archive, match: Match): boolean =>
  Boolean(match.writeUp || match.headline || match.standfirst || archive.reportOf(match));

const writtenTournaments = eachTournament((matches, archive, id) =>
  matches.some((match) => hasWords(archive, match)) ? [id] : [],
);

const wordsOfTournament = derive((site: Site, tournamentId: number, part: number) =>
  site.archive.matchesIn(tournamentId).flatMap((match) => {
    const words = hasWords(site.archive, match) && wordsOfMatch(site, match.id).get(part);
    return words ? { id: match.id, words } : [];
  }),
);

export function writtenWords(site: Site, part: number): WrittenWords {
  const rows = new Map<string, WrittenWords[number]>();
  function add(year: number, place: number, words: string[] = []): void {
    for (const word of words) {
      const key = `${word} ${year}`;
      if (!rows.get(key)?.push(place)) rows.set(key, [word, year, place]);
    }
  }
  const { archive, articles } = site;
  for (const tournamentId of writtenTournaments(archive).flat()) {
    const year = yearOf(archive.tournaments.get(tournamentId)!);
    for (const { id, words } of wordsOfTournament(site, tournamentId, part)) add(year, id, words);
  }
  for (const { id } of articles) add(0, -id, wordsOfArticle(site, id).get(part));
  return [...rows.values()].sort(([a], [b]) => compareText(a, b));
}

export const SEARCH_WORDS = manyPages({
  pattern: `${PATHS.search}/words/[part].json`,
  items: () => PARTS,
  address: wordsPath,
  view: (site, { part }) => writtenWords(site, Number(part)),
});
