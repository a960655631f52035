import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import type { PasteInput, PasteReview } from '../../../api/records/paste.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import type { Loaded } from '../../../stores/cache.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { $route, adminLink } from '../route.ts';
import { Problem } from '../ui/Problem.tsx';
import { ReviewTable } from './ReviewTable.tsx';
import { $paste, amendPaste, answerDoubt, confirmPaste, correctMatch, verdictOn } from './paste.ts';

const TYPING_PAUSE_MS = 250;

interface Reading extends Loaded<PasteReview> {
  /** False while `value` is still the reading of an earlier input. */
  isCurrent: boolean;
}

/** Reads the input again after each pause, and keeps the last reading in view meanwhile. */
function useReview(input: PasteInput): Reading {
  const wanted = JSON.stringify(input);
  const [asked, setAsked] = useState(wanted);
  useEffect(() => {
    const pause = setTimeout(() => setAsked(wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [wanted]);

  const loaded = useAnswer('reviewPaste', { input: JSON.parse(asked) as PasteInput });
  const [last, setLast] = useState<PasteReview>();
  if (loaded.value && loaded.value !== last) setLast(loaded.value);
  return {
    ...loaded,
    value: last,
    isCurrent: asked === wanted && loaded.value !== undefined && !loaded.failure,
  };
}

function Doubts({ review: { doubts, matches, skipped } }: { review: PasteReview }): ReactNode {
  const { choices: answers } = useStore($paste);
  const lines = [...matches, ...skipped];
  return doubts.map(({ key, line, question, choices, chosen }) => (
    <div
      key={key}
      role="group"
      aria-label={`Line ${line}: ${question}`}
      className={`notice mb-3 ${chosen === null ? 'notice-danger' : ''}`}
    >
      <p className="font-semibold">{question}</p>
      <p className="text-sm text-muted">
        Line {line}: {lines.find((each) => each.line === line)?.text}
      </p>
      <div className="mt-2 mb-1 flex flex-wrap gap-2">
        {choices.map(({ value, label }) => (
          <button
            key={value}
            type="button"
            className="button max-w-full"
            aria-pressed={(answers?.[key] ?? chosen) === value}
            onClick={() => answerDoubt(key, value)}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  ));
}

function Findings({
  review,
  tournament,
}: {
  review: PasteReview;
  tournament: TournamentRecord;
}): ReactNode {
  const { problems, matches, skipped } = review;
  return (
    <>
      <Doubts review={review} />
      {problems.length > 0 && (
        <ul aria-label="Problems" className="notice notice-danger mb-3 space-y-1">
          {problems.map(({ line, message }, index) => (
            <li key={index}>
              <b>Line {line}:</b> {message}
            </li>
          ))}
        </ul>
      )}
      <ReviewTable matches={matches} tournament={tournament} />
      {skipped.length > 0 && (
        <section aria-label="Skipped lines" className="mt-5">
          <h2 className="headline text-xl">Skipped lines</h2>
          <ul className="rows">
            {skipped.map(({ line, text, reason, key }, index) => (
              <li key={index} className="py-2">
                {text}{' '}
                <span className="block text-sm text-muted">
                  Line {line}: {reason}
                </span>
                {key && (
                  <button
                    type="button"
                    className="button mt-1"
                    onClick={() => correctMatch(key, { leave_out: false })}
                  >
                    Put line {line} back
                  </button>
                )}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

export function Review({
  input,
  tournament,
}: {
  input: PasteInput;
  tournament: TournamentRecord;
}): ReactNode {
  const { value: review, isCurrent, failure, reload } = useReview(input);
  const verdict = review && isCurrent ? verdictOn(review) : null;
  const confirm = useAction(async () => {
    await confirmPaste(input);
    $route.open(adminLink('desk'));
  });

  return (
    <>
      {review && <Findings review={review} tournament={tournament} />}
      <div className="action-bar">
        <Problem failure={failure ?? confirm.failure} onRetry={failure ? reload : undefined} />
        {failure && !review && input.corrections && (
          <button
            type="button"
            className="button"
            onClick={() => amendPaste({ corrections: undefined })}
          >
            Undo all corrections
          </button>
        )}
        <p role="status" className="flex-1 text-sm">
          {confirm.isBusy ? 'Saving…' : (verdict?.words ?? (!failure && 'Reading…'))}
        </p>
        <button
          className="button button-main"
          disabled={!verdict?.canConfirm}
          onClick={() => confirm.run()}
        >
          Confirm
        </button>
      </div>
    </>
  );
}
