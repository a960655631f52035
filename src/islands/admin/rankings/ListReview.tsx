import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type {
  ImportReport,
  ImportReview,
  ReadRank,
  ReadRanking,
} from '../../../api/records/import.ts';
import { listKey, listTitle } from '../../../squash/tour/rankings/index.ts';
import { capitalised } from '../../../squash/text/wording.ts';
import { useAction } from '../../use-action.ts';
import { UndoButton } from '../data/UndoButton.tsx';
import { counted, figure, undoSummary } from '../data/wording.ts';
import { useAnswer } from '../../use-loaded.ts';
import { Review } from '../review/Review.tsx';
import { usePlayerNames } from '../ui/PlayerPicker.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Rows } from '../ui/Rows.tsx';
import { $newList, answerList, checkList, saveList, type Check } from './new-list.ts';

const NONE = { count: 0, first: [] };

const tally = ({ added, updated, unchanged }: ImportReport): string =>
  `${counted(added, 'new row')}, ${figure(updated)} changed, ${figure(unchanged)} as before.`;

function ReadList({ list }: { list: ReadRanking }): ReactNode {
  const nameOf = usePlayerNames();
  const title = capitalised(listTitle(list));
  const row = ({ line, rank, name, id_name, is_new, country, points }: ReadRank): ReactNode => (
    <li key={line} className="flex items-baseline gap-3 py-1.5">
      <span className="w-8 shrink-0 text-right font-bold tabular-nums">{rank}</span>{' '}
      <span className="grow">
        {id_name && !is_new ? nameOf(id_name) : name}{' '}
        <span className="text-sm text-muted">
          {[country, is_new && 'new player'].filter(Boolean).join(' · ')}
        </span>
      </span>{' '}
      <span className="shrink-0 tabular-nums">{points !== undefined && figure(points)}</span>
    </li>
  );
  return (
    <section aria-label={title}>
      <h2 className="headline text-xl">{title}</h2>
      <Rows items={list.rows} whenEmpty={counted(list.size, 'player')}>
        {row}
      </Rows>
    </section>
  );
}

export function ListReview({
  review,
  lines,
  isBusy,
  failure,
}: Check & { review: ImportReview }): ReactNode {
  const { choices: answers } = useStore($newList);
  const save = useAction(saveList);
  const { rankings = [], changes, questions } = review;
  const isSame = review.added + review.updated + changes.updates.count === 0;
  const lists = rankings.length > 1 ? counted(rankings.length, 'list') : 'the list';

  function status(): string {
    if (save.isBusy) return 'Saving…';
    if (isBusy) return 'Reading…';
    return isSame ? 'The site has all of this already.' : tally(review);
  }

  return (
    <Review
      asking={{ questions, answers, onAnswers: answerList, lines }}
      changes={{ ...changes, new_players: NONE, new_rankings: NONE }}
      notes={review.problems}
      unusedColumns={review.unused_columns}
      status={status()}
      save={{
        label: isSame && questions.length === 0 ? 'Done' : `Save ${lists}`,
        isReady: !isBusy && !failure,
        run: save.run,
      }}
      alerts={<Problem failure={failure ?? save.failure} onRetry={() => checkList()} />}
    >
      {rankings.map((list) => (
        <ReadList key={listKey(list)} list={list} />
      ))}
    </Review>
  );
}

export function Saved({ report }: { report: ImportReport }): ReactNode {
  const { import_id } = report;
  const undo = useAnswer('getImports').value?.find(({ id }) => id === import_id)?.undo;
  const saved = import_id ? `Saved: ${tally(report)}` : 'Nothing needed saving.';
  return (
    <div className="notice flex flex-wrap items-center justify-between gap-2">
      <p role="status" className="flex-1">
        {undo ? `Undone. ${undoSummary(undo)}` : saved}
      </p>
      {import_id && !undo && <UndoButton id={import_id} name="this import" />}
    </div>
  );
}
