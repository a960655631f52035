import type { Draft } from '../api/records/draft.ts';
import type { Snapshot } from '../api/records/snapshot.ts';
import { ARTICLE } from './articles/article.ts';
import { articleOf } from './articles/find.ts';
import { PREVIEW } from './preview/preview.ts';
import { toSite } from './site.ts';

/** A draft's page, in a site to which that draft alone is added. */
export function draftPage(
  snapshot: Snapshot,
  draft: Draft,
): { file: string; pattern: string; view: unknown } {
  const { kind, id } = draft;
  // A fixture that a draw made is there already, without the owner's words.
  const isOther = (each: { id: number }): boolean => each.id !== id;
  const { matches, articles = [], missing_pictures = [] } = snapshot;
  const site = toSite({
    ...snapshot,
    players: [...snapshot.players, ...draft.players],
    matches: kind === 'match' ? [...matches.filter(isOther), ...draft.matches] : matches,
    articles: kind === 'article' ? [...articles.filter(isOther), ...draft.articles] : articles,
    missing_pictures: [...missing_pictures, ...draft.missing_pictures],
  });
  const page =
    kind === 'match'
      ? PREVIEW.pageOf(site.archive.matches.get(id)!)
      : ARTICLE.pageOf(articleOf(site, id)!);
  return { ...page, view: page.view(site) };
}
