import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { TrashedArticle } from '../../../api/records/article.ts';
import type { TrashedMatch } from '../../../api/records/match.ts';
import { counted, listed } from '../../../squash/text/wording.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $tournamentRecords } from '../../../stores/records.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { adminLink } from '../route.ts';
import { Problem } from '../ui/Problem.tsx';
import { Rows, useStayingRows } from '../ui/Rows.tsx';
import { focusOnArrival, Screen } from '../ui/Screen.tsx';
import { titleOf } from '../ui/billing.ts';
import { momentOf } from '../ui/moment.ts';

const LOSS = 'Write-ups, statements and readers’ corrections go too. This cannot be undone.';

interface Trashed {
  title: string;
  about: string;
  deletedAt: string;
  editLink: string;
  /** What deleting it for good costs. */
  loss: string;
  bringBack: () => Promise<unknown>;
  remove: () => Promise<unknown>;
}

function trashedMatch(match: TrashedMatch, tournament: string | undefined): Trashed {
  const params = { id: match.id };
  return {
    title: titleOf(match),
    about: [tournament, match.rndName].filter(Boolean).join(' · '),
    deletedAt: match.deleted_at,
    editLink: adminLink('update', params),
    loss: LOSS,
    bringBack: () => ownerCall('restoreMatch', { params }),
    remove: () => ownerCall('removeFromTrash', { params }),
  };
}

function trashedArticle({ id, title, deleted_at }: TrashedArticle): Trashed {
  return {
    title,
    about: 'Article',
    deletedAt: deleted_at,
    editLink: adminLink('articles', { id }),
    loss: 'This cannot be undone.',
    bringBack: () => ownerCall('restoreArticle', { params: { id } }),
    remove: () => ownerCall('removeArticleFromTrash', { params: { id } }),
  };
}

/** `isListed` is whether the trash still holds it. */
function TrashRow({ item, isListed }: { item: Trashed; isListed: boolean }): ReactNode {
  const { title } = item;
  const [isRestored, setIsRestored] = useState(false);
  const restore = useAction(() => item.bringBack().then(() => setIsRestored(true)));
  const discard = useAction(async () => {
    if (confirm(`Delete ${title} for good? ${item.loss}`)) await item.remove();
  });
  const isInTrash = isListed || restore.isBusy;
  const standing = isInTrash ? `Deleted ${momentOf(item.deletedAt)}` : 'No longer in the trash.';

  return (
    <li className="py-2.5">
      <div className="flex items-center justify-between gap-3">
        <div className="text-sm text-muted">
          <p className="text-base font-semibold text-ink">{title}</p>
          <p>{item.about}</p>
          <p aria-live="polite">{isRestored ? 'Restored.' : standing}</p>
        </div>
        {isRestored ? (
          <a
            className="button"
            aria-label={`Edit: ${title}`}
            href={item.editLink}
            ref={focusOnArrival}
          >
            Edit
          </a>
        ) : (
          isInTrash && (
            <div className="flex shrink-0 flex-col gap-2 roomy:flex-row">
              <button
                className="button"
                aria-label={`Restore: ${title}`}
                onClick={() => restore.run()}
              >
                Restore
              </button>
              <button
                className="button text-danger"
                aria-label={`Delete for good: ${title}`}
                onClick={() => discard.run()}
              >
                Delete for good
              </button>
            </div>
          )
        )}
      </div>
      <Problem failure={restore.failure ?? discard.failure} />
    </li>
  );
}

export default function Trash(): ReactNode {
  const { value, failure, reload } = useAnswer('getTrash');
  const rows = useStayingRows(value);
  const listedIds = new Set(value?.map(({ id }) => id));
  const tournaments = useStore($tournamentRecords);
  const nameOf = (id: number): string | undefined =>
    tournaments.find(({ tourn_id }) => tourn_id === id)?.name;
  const articles = useAnswer('getArticleTrash');
  const articleRows = useStayingRows(articles.value) ?? [];
  const articleIds = new Set(articles.value?.map(({ id }) => id));
  const empty = useAction(async () => {
    const matches = listedIds.size === 1 ? 'the match' : `all ${listedIds.size} matches`;
    const all = listed([
      ...(listedIds.size > 0 ? [matches] : []),
      ...(articleIds.size > 0 ? [counted(articleIds.size, 'article')] : []),
    ]);
    if (!confirm(`Delete ${all} in the trash for good? ${LOSS}`)) return;
    await ownerCall('emptyTrash');
    const left = articleIds.size > 0 ? await ownerCall('getArticleTrash') : [];
    for (const article of left)
      if (articleIds.has(article.id)) await trashedArticle(article).remove();
  });
  const emptyButton = listedIds.size + articleIds.size > 0 && (
    <button className="button text-danger" onClick={() => empty.run()}>
      Empty the trash
    </button>
  );
  return (
    <Screen title="Trash" aside={emptyButton}>
      <Problem failure={empty.failure} />
      <Problem failure={failure} onRetry={reload} />
      <Problem failure={failure ? null : articles.failure} onRetry={articles.reload} />
      {articleRows.length > 0 && (
        <ul className="rows">
          {articleRows.map((article) => (
            <TrashRow
              key={article.id}
              item={trashedArticle(article)}
              isListed={articleIds.has(article.id)}
            />
          ))}
        </ul>
      )}
      {rows && (rows.length > 0 || articleRows.length === 0) && (
        <Rows items={rows} whenEmpty="The trash is empty. A match you delete waits here.">
          {(match) => (
            <TrashRow
              key={match.id}
              item={trashedMatch(match, nameOf(match.tourn_id))}
              isListed={listedIds.has(match.id)}
            />
          )}
        </Rows>
      )}
    </Screen>
  );
}
