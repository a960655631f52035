import { useRef, type ReactNode } from 'react';
import type { ReportedChanges } from '../../../api/records/import.ts';
import { counted } from '../../../squash/text/wording.ts';
import { openOf } from './answers.ts';
import { Changes } from './Changes.tsx';
import { Lines, type LineNote } from './Lines.tsx';
import { Questions, type Asking } from './Questions.tsx';

interface Props {
  asking?: Asking | undefined;
  /** The screen's own picture of what was read: a table, a bracket or a list. */
  children?: ReactNode;
  changes?: ReportedChanges | undefined;
  notes?: LineNote[] | undefined;
  unusedColumns?: string[] | undefined;
  skipped?: LineNote[] | undefined;
  /** The screen's ways to have it read otherwise. */
  options?: ReactNode;
  /** What saving would do, or is doing. An open question is told in its place. */
  status: string;
  /** Absent when there is nothing to save. */
  save?: { label: string; isReady: boolean; run: () => void } | undefined;
  /** Stands above the main button, where a failure can't be missed. */
  alerts?: ReactNode;
  /** Stand beside it. */
  otherActions?: ReactNode;
  /** For a review that shares its screen with another main action. */
  isMinor?: boolean;
}

/** Whatever comes in is checked here, and can't be saved while a question is open. */
export function Review(props: Props): ReactNode {
  const { asking, changes, notes = [], unusedColumns = [], skipped = [], status, save } = props;
  const whole = useRef<HTMLDivElement>(null);
  const open = asking ? openOf(asking.questions, asking.answers).length : 0;

  function goToQuestion(): void {
    const first = whole.current?.querySelector<HTMLElement>('[data-open]');
    first?.scrollIntoView({ block: 'center' });
    first?.focus({ preventScroll: true });
  }

  return (
    <div ref={whole} className="mt-3 grid grid-cols-1 gap-4 empty:hidden">
      {asking && <Questions {...asking} />}
      {props.children}
      {changes && <Changes changes={changes} />}
      <Lines heading={notes[0]?.line ? 'Lines to look at' : 'Notes'} notes={notes} />
      {unusedColumns.length > 0 && (
        <p className="text-sm wrap-anywhere">
          <b>Columns not used:</b> {unusedColumns.join(', ')}
        </p>
      )}
      <Lines heading="Skipped lines" notes={skipped} />
      {props.options}
      {(save || status) && (
        <div
          className={`action-bar mt-0 in-[.card,.notice]:bg-surface ${props.isMinor ? 'static border-0 py-0' : ''}`}
        >
          {props.alerts}
          <p role="status" className="flex-1 text-sm">
            {open > 0 ? (
              <button type="button" className="link min-h-11 text-left" onClick={goToQuestion}>
                Answer {counted(open, 'question')} first.
              </button>
            ) : (
              status
            )}
          </p>
          {props.otherActions}
          {save && (
            <button
              className="button button-main"
              disabled={open > 0 || !save.isReady}
              onClick={() => save.run()}
            >
              {save.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
