import { badField } from '../../api/errors.ts';
import type { ArticleRecord } from '../../api/records/article.ts';
import { pathFault } from '../../api/rules/former-paths.ts';
import { formerKey } from '../../site/former-paths.ts';
import type { Store } from '../db/store.ts';

/**
 * Why an article cannot have this path, as a sentence for the owner, or else null. The path is as
 * `formerPathOf` gives it. Without an id, the article is a new one.
 */
export function formerPathFault(store: Store, path: string, articleId?: number): string | null {
  const fault = pathFault(path);
  if (fault) return fault;
  const holder = store.articles.withFormerPath(path).find(({ id }) => id !== articleId);
  if (!holder) return null;
  const where = holder.isInTrash ? ', which is in the trash' : '';
  return `The old address “${path}” already belongs to “${holder.title}”${where}.`;
}

/** The field as a save leaves it. A path that is stored already is not judged again. */
export function nextFormerPaths(
  store: Store,
  given: string[] | null | undefined,
  stored: ArticleRecord | undefined,
): Pick<ArticleRecord, 'former_paths'> {
  const wanted = (given === undefined ? stored?.former_paths : given) ?? [];
  const paths = wanted.filter(
    (path, at) => path && wanted.findIndex((each) => formerKey(each) === formerKey(path)) === at,
  );
  for (const path of paths) {
    const fault = !stored?.former_paths?.includes(path) && formerPathFault(store, path, stored?.id);
    if (fault) throw badField('former_paths', fault);
  }
  return paths.length > 0 ? { former_paths: paths } : {};
}
