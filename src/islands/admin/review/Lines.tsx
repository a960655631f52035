import { useState, type ReactNode } from 'react';
import { figure } from '../data/wording.ts';

const FIRST_SHOWN = 5;
const MORE_SHOWN = 200;

export interface LineNote {
  /** Absent where the note is about the whole. */
  line?: number;
  message: string;
  /** The line as it was given. */
  text?: string;
  /** A button that acts on the line. */
  action?: ReactNode;
}

export function ShowMore({ left, onClick }: { left: number; onClick: () => void }): ReactNode {
  return (
    <button type="button" className="link min-h-11 text-sm" onClick={onClick}>
      Show more ({figure(left)} left)
    </button>
  );
}

export function Lines({ heading, notes }: { heading: string; notes: LineNote[] }): ReactNode {
  const [reach, setReach] = useState(FIRST_SHOWN);
  if (notes.length === 0) return null;
  const shown = notes.filter(({ action }, index) => index < reach || action);
  return (
    <div>
      <h2 className="kicker text-muted">
        {heading} ({figure(notes.length)})
      </h2>
      <ul aria-label={heading} className="rows text-sm">
        {shown.map(({ line, message, text, action }, index) => (
          <li key={index} className="flex items-center justify-between gap-3 py-2 last:border-0">
            <p className="min-w-0 wrap-anywhere">
              {line && <b className="tabular-nums">Line {line}: </b>}
              {text ?? message} {text && <span className="block text-muted">{message}</span>}
            </p>
            {action}
          </li>
        ))}
      </ul>
      {shown.length < notes.length && (
        <ShowMore left={notes.length - shown.length} onClick={() => setReach(reach + MORE_SHOWN)} />
      )}
    </div>
  );
}
