import { referencesIn } from '../../api/writing/references.ts';
import type { Archive } from '../../squash/archive.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { remembered } from '../../squash/remember.ts';
import { slugify } from '../../squash/text/slug.ts';
import type { Site } from '../site.ts';
import { wholeOf } from '../spoilers/morning.ts';
import { articleOf } from './find.ts';
import type { Article } from './published.ts';

/** A surname alone could be anybody's. */
const NAME_WORDS = { least: 2, most: 6 };

const plainWord = remembered(slugify);

/** Without accents, case or a possessive's ending. */
const wordsOf = (text: string): string[] =>
  text
    .replace(/['’]s\b/g, '')
    .split(/[\s\p{Pd}/]+/u)
    .map((word) => plainWord(word))
    .filter(Boolean);

/** Null for a name that two players share. */
const playersByName = derive((archive: Archive) => {
  const ids = new Map<string, string | null>();
  for (const { id, name } of archive.players.values()) {
    const key = wordsOf(name).join(' ');
    ids.set(key, ids.has(key) ? null : id);
  }
  return ids;
});

/** The longest name wins, so that Ann One Two is not also Ann One. */
function playersNamedIn(archive: Archive, text: string): string[] {
  const [words, ids] = [wordsOf(text), playersByName(archive)];
  const found: string[] = [];
  for (let at = 0; at < words.length; at++) {
    for (let length = NAME_WORDS.most; length >= NAME_WORDS.least; length--) {
      const id =
        at + length > words.length ? undefined : ids.get(words.slice(at, at + length).join(' '));
      if (id === undefined) continue;
      if (id) found.push(id);
      at += length - 1;
      break;
    }
  }
  return found;
}

const playersLinkedBy = derive((site: Site, id: number) => [
  ...referencesIn([articleOf(site, id)?.body ?? '']).player,
]);

const playersIn = derive((site: Site, id: number): string[] => {
  const { title = '', standfirst } = articleOf(site, id) ?? {};
  const named = [title, standfirst ?? ''].flatMap((text) => playersNamedIn(site.archive, text));
  return [...new Set([...named, ...playersLinkedBy(site, id)])];
});

const byPlayer = derive((site: Site) =>
  Map.groupBy(
    site.articles.flatMap(({ id }) => playersIn(site, id).map((playerId) => ({ id, playerId }))),
    ({ playerId }) => playerId,
  ),
);

const articlesOn = derive(
  (site: Site, playerId: string): Article[] =>
    byPlayer(site)
      .get(playerId)
      ?.flatMap(({ id }) => articleOf(site, id) ?? []) ?? [],
);

/** Those that link to her, or name her in full in the headline or standfirst. Newest first. */
export function articlesOnPlayer(site: Site, playerId: string): Article[] {
  return articlesOn(wholeOf(site), playerId);
}
