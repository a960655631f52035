import { useState, type ReactNode } from 'react';
import { useAction, type Action } from '../../use-action.ts';
import { Problem } from '../ui/Problem.tsx';
import { momentOf } from '../ui/moment.ts';
import { useUnsavedWords } from './kept-typing.ts';
import type { Editing, Editor, SaveOutcome } from './editor.ts';
import type { PublicationForm } from './publication-form.ts';

interface Publishable {
  publication: PublicationForm;
}

interface Save extends Action<[publishesNow?: boolean]> {
  outcome: SaveOutcome | null;
}

interface Props<Form> {
  state: Editing<Form, unknown>;
  /** Saving it holds nothing back, so it is no draft. */
  isBare?: boolean;
  saving: Save;
}

export function SaveBar<Form extends Publishable>({
  state,
  isBare,
  saving,
}: Props<Form>): ReactNode {
  const unsavedWords = useUnsavedWords(state.key);
  function standing(): string {
    if (saving.isBusy) return 'Saving…';
    if (state.clashes.length > 0) return 'Not saved: first choose between the versions at the top.';
    if (state.hasUnsaved) return unsavedWords;
    if (saving.outcome === 'unchanged') return 'Nothing has changed.';
    if (!saving.outcome) return '';
    const { at } = state.base.publication;
    return at ? `Scheduled for ${momentOf(at)}.` : 'All saved.';
  }

  const { mode } = state.form.publication;
  const isPublished = state.base.publication.mode === 'now';
  const labels = {
    draft: isBare ? 'Save' : 'Save draft',
    timed: 'Schedule',
    now: isPublished ? 'Save' : 'Publish',
  };

  return (
    <div className="action-bar">
      <Problem failure={saving.failure} />
      <p role="status" aria-label="Saving" className="grow basis-32 text-sm text-muted">
        {standing()}
      </p>
      <div className="flex gap-2">
        {mode === 'draft' && !isPublished && (
          <button className="button" disabled={saving.isBusy} onClick={() => saving.run(true)}>
            Publish now
          </button>
        )}
        <button className="button button-main min-w-28" onClick={() => saving.run()}>
          {labels[mode]}
        </button>
      </div>
    </div>
  );
}

/** What the bar's buttons do. `onSaved` also hears of a save whose reply was lost. */
export function useSave<Form extends Publishable, Saved>(
  editor: Editor<Form, Saved>,
  onSaved: (saved: Saved) => void,
  prepare?: () => Promise<unknown>,
): Save {
  const [outcome, setOutcome] = useState<SaveOutcome | null>(null);
  const action = useAction(async (publishesNow?: boolean) => {
    setOutcome(null);
    await prepare?.();
    const ended = await saveOrPublish(editor, publishesNow);
    const { saved } = editor.$state.get();
    if (saved && ended === 'saved') onSaved(saved);
    setOutcome(ended);
  });
  return { ...action, outcome };
}

async function saveOrPublish<Form extends Publishable, Saved>(
  editor: Editor<Form, Saved>,
  publishesNow = false,
): Promise<SaveOutcome> {
  const choose = (publication: PublicationForm): void =>
    editor.edit({ publication } as Partial<Form>);
  const { publication } = editor.$state.get().form;
  if (publishesNow) choose({ mode: 'now', at: '' });
  try {
    return await editor.save();
  } catch (error) {
    // Refused, it is still a draft, and the next plain save must not publish it.
    const { base, unanswered } = editor.$state.get();
    if (publishesNow && unanswered.length === 0 && base.publication.mode !== 'now')
      choose(publication);
    throw error;
  }
}
