import type { ReactNode } from 'react';
import type { ImportReport } from '../../../api/records/import.ts';
import { figure } from './wording.ts';

export function Counts({ report, isSaved }: { report: ImportReport; isSaved: boolean }): ReactNode {
  const { added, updated, unchanged, skipped = 0 } = report;
  const counts = [
    [isSaved ? 'Added' : 'To add', added],
    [isSaved ? 'Updated' : 'To update', updated],
    ['Unchanged', unchanged],
    [isSaved ? 'Skipped' : 'To skip', skipped],
  ] as const;
  return (
    <dl className="grid grid-cols-2 gap-3 sm:grid-cols-4">
      {counts.map(([label, count]) => (
        <div key={label}>
          <dt className="kicker text-muted">{label}</dt>
          <dd className="text-2xl font-bold tabular-nums">{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
