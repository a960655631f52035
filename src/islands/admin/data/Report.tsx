import { useState, type ReactNode } from 'react';
import type { ImportProblem, ImportReport } from '../../../api/records/import.ts';
import { Changes } from './Changes.tsx';
import { figure } from './wording.ts';

const FIRST_SHOWN = 5;
const MORE_SHOWN = 200;

export function LineProblems({ problems }: { problems: ImportProblem[] }): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (problems.length === 0) return null;
  return (
    <div>
      <h3 className="kicker text-muted">Lines to look at ({figure(problems.length)})</h3>
      <ul aria-label="Lines to look at" className="rows text-sm">
        {problems.slice(0, shown).map(({ line, message }, index) => (
          <li key={index} className="py-2">
            <strong className="tabular-nums">Line {line}:</strong> {message}
          </li>
        ))}
      </ul>
      {problems.length > shown && (
        <button className="link min-h-11" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show more ({figure(problems.length - shown)} left)
        </button>
      )}
    </div>
  );
}

export function Report({ report, isSaved }: { report: ImportReport; isSaved: boolean }): ReactNode {
  const { added, updated, unchanged, skipped = 0, unused_columns = [], problems } = report;
  const counts = [
    [isSaved ? 'Added' : 'To add', added],
    [isSaved ? 'Updated' : 'To update', updated],
    ['Unchanged', unchanged],
    [isSaved ? 'Skipped' : 'To skip', skipped],
  ] as const;
  return (
    <>
      <dl className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {counts.map(([label, count]) => (
          <div key={label}>
            <dt className="kicker text-muted">{label}</dt>
            <dd className="text-2xl font-bold tabular-nums">{figure(count)}</dd>
          </div>
        ))}
      </dl>
      {unused_columns.length > 0 && (
        <p className="text-sm wrap-anywhere">
          <strong>Columns not used:</strong> {unused_columns.join(', ')}
        </p>
      )}
      <LineProblems problems={problems} />
      {!isSaved && <Changes changes={report.changes} />}
    </>
  );
}
