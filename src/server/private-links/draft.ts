import { ARTICLE_FIELDS } from '../../api/fields/article.ts';
import { visitorsView } from '../../api/fields/field.ts';
import type { ArticleRecord } from '../../api/records/article.ts';
import type { Draft, DraftAddress } from '../../api/records/draft.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import { textsIn } from '../../api/writing/marks.ts';
import type { Store } from '../db/store.ts';
import { missingPictures } from '../pictures/picture-folder.ts';
import { playersForVisitors } from '../snapshot/for-visitors.ts';
import { publishedMatch } from '../snapshot/snapshot.ts';

const articleView = visitorsView(ARTICLE_FIELDS);
const AS_PUBLISHED = { draft: false, publish_at: null };

/** Unless it is in the trash. */
export function recordAt(
  store: Store,
  { kind, id }: DraftAddress,
): ArticleRecord | MatchRecord | undefined {
  return kind === 'match' ? store.matches.get(id) : store.articles.get(id);
}

/** Its public fields only, and of the players whom drafts hide, only its own two. */
export function draftAt(store: Store, { kind, id }: DraftAddress): Draft {
  const match = kind === 'match' ? store.matches.get(id) : undefined;
  const article = kind === 'article' ? store.articles.get(id) : undefined;
  const seen = match && publishedMatch(store, { ...match, ...AS_PUBLISHED });
  const written = {
    matches: seen ? [seen] : [],
    articles: article ? [articleView({ ...article, ...AS_PUBLISHED })] : [],
  };
  const hidden = store.listings.hidden();
  const newcomers = (match ? [match.id_name_one, match.id_name_two] : []).filter((idName) =>
    hidden.delete(idName),
  );
  const players = newcomers.flatMap((idName) => store.players.get(idName) ?? []);
  return {
    kind,
    id,
    ...written,
    players: playersForVisitors(store, players, hidden),
    missing_pictures: missingPictures(store.dataDir, textsIn(written)),
  };
}

/** Whether any of its fields or texts names the picture. */
export function hasPicture(draft: Draft, picture: string): boolean {
  return JSON.stringify(draft).includes(picture);
}
