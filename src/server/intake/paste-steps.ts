import { ApiError, type ErrorBody } from '../../api/errors.ts';
import type { PasteInput, PasteOutcome, PasteReview } from '../../api/records/paste.ts';
import type { Store } from '../db/store.ts';
import { inWorker } from '../in-worker.ts';
import { confirmPaste, reviewPaste } from './import-paste.ts';

/** Each name is set against every player. About a day's play is done before a thread could start. */
const SHORT_PASTE_CHARACTERS = 4_000;

interface Outcomes {
  review: PasteReview;
  confirm: PasteOutcome;
}

export const PASTE_STEPS: {
  [Step in keyof Outcomes]: (store: Store, input: PasteInput) => Outcomes[Step];
} = {
  review: reviewPaste,
  confirm: confirmPaste,
};

export interface PasteJob {
  dataDir: string;
  now: Date;
  step: keyof Outcomes;
  input: PasteInput;
}

export type PasteAnswer<Outcome> = { outcome: Outcome } | ErrorBody;

/** A long paste goes to another thread, so reads are answered meanwhile and writes queue. */
export function runPasteStep<Step extends keyof Outcomes>(
  store: Store,
  step: Step,
  input: PasteInput,
): Promise<Outcomes[Step]> {
  return store.exclusive(async () => {
    if (input.text.length <= SHORT_PASTE_CHARACTERS) return PASTE_STEPS[step](store, input);
    const job: PasteJob = { dataDir: store.dataDir, now: store.clock(), step, input };
    const answer = await inWorker<PasteAnswer<Outcomes[Step]>>(
      import.meta,
      'paste-worker',
      job,
      store,
    );
    if ('outcome' in answer) return answer.outcome;
    throw ApiError.fromBody(answer);
  });
}
