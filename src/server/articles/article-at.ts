import { ApiError, noLongerThere } from '../../api/errors.ts';
import type { ArticleRecord } from '../../api/records/article.ts';
import type { Store } from '../db/store.ts';

/** To a visitor, a draft is as missing as an article that never was. */
export function articleAt({ articles }: Store, id: number, isOwner = true): ArticleRecord {
  const article = isOwner ? articles.get(id) : articles.getPublished(id);
  if (article) return article;
  const forPrograms = `No article has the id ${id}.`;
  throw new ApiError('not_found', noLongerThere('article'), { forPrograms });
}
