import { useEffect, useState, type ReactNode } from 'react';
import type { PasteInput, PasteReview as Understood } from '../../../api/records/paste.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import type { Loaded } from '../../../stores/cache.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { linesOf } from '../review/lines-of.ts';
import { Review } from '../review/Review.tsx';
import { $route, adminLink } from '../route.ts';
import { Problem } from '../ui/Problem.tsx';
import { ReviewTable } from './ReviewTable.tsx';
import { amendPaste, confirmPaste, correctMatch, verdictOn } from './paste.ts';

const TYPING_PAUSE_MS = 250;

interface Reading extends Loaded<Understood> {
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
  const [last, setLast] = useState<Understood>();
  if (loaded.value && loaded.value !== last) setLast(loaded.value);
  return {
    ...loaded,
    value: last,
    isCurrent: asked === wanted && loaded.value !== undefined && !loaded.failure,
  };
}

export function PasteReview({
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

  const skipped = review?.skipped.map(({ line, text, reason, key }) => ({
    line,
    text,
    message: reason,
    action: key && (
      <button className="button" onClick={() => correctMatch(key, { leave_out: false })}>
        Put line {line} back
      </button>
    ),
  }));

  return (
    <Review
      asking={{
        questions: review?.doubts ?? [],
        answers: input.choices ?? {},
        onAnswers: (choices) => amendPaste({ choices }),
        lines: linesOf(input.text),
      }}
      notes={review?.problems}
      skipped={skipped}
      status={confirm.isBusy ? 'Saving…' : (verdict?.words ?? (failure ? '' : 'Reading…'))}
      save={{ label: 'Confirm', isReady: verdict?.canConfirm ?? false, run: confirm.run }}
      alerts={
        <Problem failure={failure ?? confirm.failure} onRetry={failure ? reload : undefined} />
      }
      otherActions={
        failure &&
        !review &&
        input.corrections && (
          <button className="button" onClick={() => amendPaste({ corrections: undefined })}>
            Undo all corrections
          </button>
        )
      }
    >
      {review && <ReviewTable matches={review.matches} tournament={tournament} />}
    </Review>
  );
}
