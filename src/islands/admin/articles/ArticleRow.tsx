import type { ReactNode } from 'react';
import type { ArticleRecord } from '../../../api/records/article.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { adminLink } from '../route.ts';
import { Problem } from '../ui/Problem.tsx';
import { momentOf } from '../ui/moment.ts';

function standingOf({ draft, publish_at, published_at, updated_at }: ArticleRecord): string {
  if (publish_at) return `Goes out ${momentOf(publish_at)}`;
  return draft
    ? `Draft, saved ${momentOf(updated_at)}`
    : `Published ${momentOf(published_at ?? updated_at)}`;
}

/** A deleted article keeps its row, with Undo on the far side, where a double tap cannot reach it. */
export function ArticleRow({
  article,
  isListed,
}: {
  article: ArticleRecord;
  isListed: boolean;
}): ReactNode {
  const { id, title } = article;
  const change = useAction(async () => {
    await ownerCall(isListed ? 'deleteArticle' : 'restoreArticle', { params: { id } });
  });
  return (
    <li className="py-2.5">
      <div
        className={`flex items-center gap-3 ${isListed ? 'justify-between' : 'flex-row-reverse justify-end'}`}
      >
        {isListed ? (
          <a href={adminLink('articles', { id })} className="min-w-0 grow hover:text-accent">
            <span className="block font-semibold">{title}</span>{' '}
            <span className="text-sm text-muted">{standingOf(article)}</span>
          </a>
        ) : (
          <p role="status" className="min-w-0 text-muted">
            “{title}” is in the trash.
          </p>
        )}
        <button
          className="button"
          aria-label={`${isListed ? 'Delete' : 'Undo'}: ${title}`}
          onClick={() => change.run()}
        >
          {isListed ? 'Delete' : 'Undo'}
        </button>
      </div>
      <Problem failure={change.failure} />
    </li>
  );
}
