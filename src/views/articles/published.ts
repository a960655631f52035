import type { ArticleRecord } from '../../api/records/article.ts';
import type { Snapshot } from '../../api/records/snapshot.ts';
import { compareText } from '../../squash/match.ts';
import { typeset } from '../../squash/text/typeset.ts';

/** An article that visitors can see. */
export interface Article extends Omit<ArticleRecord, 'published_at'> {
  published_at: string;
}

/** The day that pages show. */
export const publishedDay = ({ published_on, published_at }: Article): string =>
  published_on ?? published_at.slice(0, 10);

/** The articles once a snapshot is laid over them, newest first. With no change, the same list. */
export function advanceArticles(
  previous: readonly Article[],
  changes: Snapshot,
): readonly Article[] {
  const { articles = [], removed, since } = changes;
  const outdated = new Set([...articles.map(({ id }) => id), ...(removed.articles ?? [])]);
  if (outdated.size === 0 && (since !== null || previous.length === 0)) return previous;
  return [
    ...(since === null ? [] : previous.filter(({ id }) => !outdated.has(id))),
    ...articles.map((each) => ({
      ...each,
      title: typeset(each.title),
      standfirst: typeset(each.standfirst),
      published_at: each.published_at ?? each.updated_at,
    })),
  ].sort((a, b) => compareText(b.published_at, a.published_at) || b.id - a.id);
}
