import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { ImportReport, ReadRank, ReadRanking } from '../../../api/records/import.ts';
import { listKey, listTitle } from '../../../squash/tour/rankings/index.ts';
import { capitalised } from '../../../squash/text/wording.ts';
import { useAction } from '../../use-action.ts';
import { Changes } from '../data/Changes.tsx';
import { LineProblems } from '../data/Report.tsx';
import { UndoButton } from '../data/UndoButton.tsx';
import { counted, figure, undoSummary } from '../data/wording.ts';
import { useAnswer } from '../../use-loaded.ts';
import { WhoIs } from '../ui/WhoIs.tsx';
import { usePlayerNames } from '../ui/PlayerPicker.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Rows } from '../ui/Rows.tsx';
import {
  $newList,
  $outcome,
  answer,
  checkList,
  editList,
  saveList,
  unanswered,
} from './new-list.ts';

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

export function ListReview({ report }: { report: ImportReport }): ReactNode {
  const { answers } = useStore($newList);
  const questions = unanswered(report, answers);
  const recheck = useAction(checkList);
  const save = useAction(saveList);
  const { rankings = [], changes, unused_columns } = report;
  const asked = new Set(
    rankings.flatMap(({ rows }) => rows.flatMap((it) => (it.candidates ? it.line : []))),
  );
  const isSame =
    report.added + report.updated + changes.updates.count === 0 && questions.length === 0;

  function choose(name: string, idName = ''): void {
    answer(name, idName);
    if (questions.length === 1) void recheck.run();
  }

  function askAgain(): void {
    const outcome = { report, isSaved: false };
    editList({ answers: {} });
    $outcome.set(outcome);
    void recheck.run();
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      {questions.map(({ name, rank, candidates = [], id_name }) => (
        <WhoIs
          key={name}
          question={`Who is "${name}", ranked ${rank}?`}
          candidates={candidates}
          onKnown={(idName) => choose(name, idName)}
          onNew={id_name ? () => choose(name) : undefined}
        />
      ))}
      {Object.keys(answers).length > 0 && (
        <button className="link min-h-11 justify-self-start text-sm" onClick={askAgain}>
          Ask about the names again
        </button>
      )}
      {unused_columns && (
        <p className="text-sm text-muted">Columns not used: {unused_columns.join(', ')}</p>
      )}
      <LineProblems
        problems={report.problems.filter(
          ({ line, message }) => !asked.has(line) || !/new player|more than one/.test(message),
        )}
      />
      <Changes changes={{ ...changes, new_players: NONE, new_rankings: NONE }} />
      {rankings.map((list) => (
        <ReadList key={listKey(list)} list={list} />
      ))}
      <div className="action-bar mt-0">
        <Problem failure={recheck.failure} onRetry={recheck.run} />
        <Problem failure={save.failure} />
        <p role="status" className="flex-1 text-sm text-muted">
          {questions.length > 0 && `Answer ${counted(questions.length, 'question')} first.`}
          {questions.length === 0 && (isSame ? 'The site has all of this already.' : tally(report))}
        </p>
        <button
          className="button button-main"
          disabled={questions.length > 0 || recheck.isBusy || recheck.failure !== null}
          onClick={() => save.run()}
        >
          {save.isBusy
            ? 'Saving…'
            : isSame
              ? 'Done'
              : `Save ${rankings.length > 1 ? counted(rankings.length, 'list') : 'the list'}`}
        </button>
      </div>
    </div>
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
