import type { ReactNode } from 'react';
import type { Action } from '../../use-action.ts';
import { Problem } from '../ui/Problem.tsx';
import { useUnsavedWords } from '../ui/typing.ts';
import type { Editing, Editor, SaveOutcome } from './open-editing.ts';
import type { PublicationForm } from './publication-form.ts';

interface Publishable {
  publication: PublicationForm;
}

interface Props<Form> {
  state: Editing<Form, unknown>;
  hasUnsaved: boolean;
  /** Saving it holds nothing back, so it is no draft. */
  isBare?: boolean;
  saving: Action<[publishesNow?: boolean]>;
  outcome: SaveOutcome | null;
}

function standing<Form>({ state, hasUnsaved, outcome }: Props<Form>, unsavedWords: string): string {
  if (state.clashes.length > 0) return 'Not saved: first choose between the versions at the top.';
  if (!state.isKept || hasUnsaved) return unsavedWords;
  if (outcome === 'unchanged') return 'Nothing has changed.';
  return outcome ? 'All saved.' : '';
}

export function SaveBar<Form extends Publishable>(props: Props<Form>): ReactNode {
  const { state, isBare, saving } = props;
  const unsavedWords = useUnsavedWords(state.isKept);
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
        {saving.isBusy ? 'Saving…' : standing(props, unsavedWords)}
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

/** What the bar's buttons do. */
export async function saveOrPublish<Form extends Publishable, Saved>(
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
