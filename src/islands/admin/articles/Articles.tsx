import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { GenerationOrder } from '../../../api/records/article.ts';
import { slugify } from '../../../squash/text/slug.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $siteSettings } from '../../../stores/records.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { LeadNotice } from '../lead/LeadNotice.tsx';
import { Opening } from '../saving/Opening.tsx';
import { $route, adminLink } from '../route.ts';
import { Text } from '../ui/Field.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Rows, useStayingRows } from '../ui/Rows.tsx';
import { Screen } from '../ui/Screen.tsx';
import { TournamentSelect } from '../ui/TournamentSelect.tsx';
import { newRequestId } from '../ui/request-id.ts';
import { ArticleRow } from './ArticleRow.tsx';
import { ArticleScreen } from './ArticleScreen.tsx';
import { ARTICLE } from './article-editor.ts';

const FEW_ARTICLES = 10;

function FirstDrafts(): ReactNode {
  const current = useStore($siteSettings)?.current_tourn_id ?? null;
  const [chosen, choose] = useState<number | null>(null);
  const [day, setDay] = useState('');
  const [visit] = useState(newRequestId);
  const tourn_id = chosen ?? current;
  const draft = useAction(async (kind: GenerationOrder['kind']) => {
    if (!tourn_id) return;
    const order = { kind, tourn_id, ...(kind === 'round-up' && day && { day }) };
    const text = await ownerCall('draftArticle', { input: order });
    const request_id = [visit, ...Object.values(order)].join(' ');
    // That a computed draft tells no result says nothing of what the owner will add.
    const input = { ...text, tells_results: text.tells_results || null, draft: true, request_id };
    const { id } = await ownerCall('saveArticle', { input });
    $route.open(adminLink('articles', { id }));
  });
  if (!tourn_id) return null;
  return (
    <section
      aria-label="Start from a computed draft"
      className="card mb-4 grid grid-cols-2 items-end gap-3"
    >
      <h2 className="col-span-2 font-semibold">Start from a computed draft</h2>
      <TournamentSelect value={tourn_id} onChange={choose} />
      <Text label="Day, if not the latest" type="date" value={day} onChange={setDay} />
      <button className="button px-0" onClick={() => draft.run('draw-preview')}>
        Draw preview
      </button>
      <button className="button px-0" onClick={() => draft.run('round-up')}>
        Day’s round-up
      </button>
      {draft.failure && (
        <div className="col-span-2">
          <Problem failure={draft.failure} />
        </div>
      )}
    </section>
  );
}

function ArticleList(): ReactNode {
  const { value, failure, reload } = useAnswer('getArticles', { params: { brief: '1' } });
  const all = useStayingRows(value);
  const [sought, setSought] = useState('');
  const rows = all?.filter(({ title, draft }) =>
    slugify(`${title} ${draft ? 'draft' : ''}`).includes(slugify(sought)),
  );
  const add = (
    <a className="button button-main" href={adminLink('articles', { id: 0 })}>
      New article
    </a>
  );
  return (
    <Screen title="Articles" aside={add}>
      <LeadNotice />
      <FirstDrafts />
      <Problem failure={failure} onRetry={reload} />
      {all && all.length > FEW_ARTICLES && (
        <Text
          label="Find an article"
          type="search"
          hint="By its headline, or type “draft”."
          className="mb-2"
          value={sought}
          onChange={setSought}
        />
      )}
      {rows && (
        <Rows
          items={rows}
          whenEmpty={
            sought ? 'No headline has those words.' : 'Each article that you write is listed here.'
          }
        >
          {(article) => (
            <ArticleRow
              key={article.id}
              article={article}
              isListed={Boolean(value?.some(({ id }) => id === article.id))}
            />
          )}
        </Rows>
      )}
    </Screen>
  );
}

export default function Articles({ id }: { id?: string | undefined }): ReactNode {
  if (!id) return <ArticleList />;
  return (
    <Opening
      id={Number(id)}
      kind={ARTICLE}
      linkTo={(to) => adminLink('articles', { id: to })}
      kept={{ noun: 'text', read: (form) => form.body }}
    >
      {(editor) => <ArticleScreen editor={editor} />}
    </Opening>
  );
}
