import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { Problem } from '../ui/Problem.tsx';
import type { MatchEditor } from './editor.ts';
import { isSavedEnoughToDraft, withFirstDraft } from './first-draft.ts';

export function DraftButton({ editor }: { editor: MatchEditor }): ReactNode {
  const state = useStore(editor.$state);
  const [done, setDone] = useState<{ summary: string; words: string } | null>(null);
  const drafting = useAction(async (id: number) => {
    const draft = await ownerCall('getFirstDraft', { params: { id } });
    // Read only now, since the owner may have typed while it came.
    const { form } = editor.$state.get();
    const drafted = withFirstDraft(form, draft);
    editor.edit(drafted);
    const isNew = drafted.summary !== form.summary;
    const words = isNew ? 'The draft is in the write-up.' : 'The write-up has this draft already.';
    setDone({ summary: drafted.summary, words });
  });

  const canDraft = isSavedEnoughToDraft(state);
  function standing(): string {
    if (!canDraft) return 'Save first: the draft is made from the match as saved.';
    if (done?.summary === state.form.summary) return done.words;
    return 'Adds the computed story under anything you have typed.';
  }

  return (
    <div className="mt-3 flex flex-wrap items-center gap-x-3 gap-y-1">
      <button
        className="button"
        disabled={!canDraft}
        aria-busy={drafting.isBusy}
        onClick={() => state.saved && drafting.run(state.saved.match.id)}
      >
        Draft it for me
      </button>
      <p role="status" aria-label="First draft" className="grow basis-40 text-sm text-muted">
        {standing()}
      </p>
      <Problem failure={drafting.failure} />
    </div>
  );
}
