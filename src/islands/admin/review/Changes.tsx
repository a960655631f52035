import { useState, type ReactNode } from 'react';
import { CHANGE_HEADINGS, oldAndNew } from '../../../api/rules/import-wording.ts';
import type {
  ChangeList,
  Difference,
  RecordChange,
  ReportedChanges,
} from '../../../api/records/import.ts';
import { figure } from '../data/wording.ts';

const FIRST_SHOWN = 5;

export function OldAndNew({ difference }: { difference: Difference }): ReactNode {
  const [old, now] = oldAndNew(difference);
  return (
    <span className="block text-sm">
      <span className="text-muted">
        {difference.label}: {difference.old ? <del>{old}</del> : old} →
      </span>{' '}
      <ins className={`font-semibold no-underline ${difference.new ? '' : 'text-danger'}`}>
        {now}
      </ins>
    </span>
  );
}

function Change({
  title,
  line,
  differences = [],
  isNew,
}: RecordChange & { isNew: boolean }): ReactNode {
  return (
    <li className="py-2 wrap-anywhere last:border-0">
      {title} {line && <span className="whitespace-nowrap text-muted">· line {line}</span>}{' '}
      {isNew ? (
        <span className="flex flex-wrap gap-x-3 tabular-nums">
          {differences.map((each) => (
            <span key={each.label}>
              <span className="text-muted">{each.label}:</span> {each.new}{' '}
            </span>
          ))}
        </span>
      ) : (
        differences.map((each) => <OldAndNew key={each.label} difference={each} />)
      )}
    </li>
  );
}

function ChangeGroup({
  heading,
  isNew,
  count,
  first,
}: ChangeList & { heading: string; isNew: boolean }): ReactNode {
  const [isWhole, setIsWhole] = useState(false);
  const shown = isWhole ? first : first.slice(0, FIRST_SHOWN);
  const more = figure(count - shown.length);
  return (
    <div className="text-sm">
      <h2 className="kicker text-muted">
        {heading} ({figure(count)})
      </h2>
      <ul aria-label={heading} className="rows">
        {shown.map((change, index) => (
          <Change key={index} {...change} isNew={isNew} />
        ))}
      </ul>
      {shown.length < first.length ? (
        <button className="link min-h-11" onClick={() => setIsWhole(true)}>
          Show more {heading.toLowerCase()} ({more} left)
        </button>
      ) : (
        count > shown.length && <p className="py-2 text-muted">And {more} more.</p>
      )}
    </div>
  );
}

export function Changes({ changes }: { changes: ReportedChanges }): ReactNode {
  return CHANGE_HEADINGS.map(([kind, heading]) => {
    const list = changes[kind];
    return (
      list &&
      list.count > 0 && (
        <ChangeGroup key={kind} heading={heading} isNew={kind !== 'updates'} {...list} />
      )
    );
  });
}
