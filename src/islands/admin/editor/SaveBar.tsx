import type { ReactNode } from 'react';
import type { SaveOutcome } from '../../../stores/admin/editor/save.ts';
import { hasUnsaved, type EditorState } from '../../../stores/admin/editor/state.ts';
import { Problem } from '../ui/Problem.tsx';
import type { Action } from '../../use-action.ts';
import type { SectionProps } from './section.ts';

interface Props extends Omit<SectionProps, 'errorAt'> {
  saving: Action<[]>;
  outcome: SaveOutcome | null;
}

function standing(state: EditorState, outcome: SaveOutcome | null): string {
  if (state.clashes.length > 0) return 'Not saved: first choose between the versions at the top.';
  if (!state.isKept) return 'Not saved, and this browser cannot keep a copy.';
  if (hasUnsaved(state)) return 'Not saved yet. Kept on this device.';
  if (outcome === 'unchanged') return 'Nothing has changed.';
  return outcome ? 'All saved.' : '';
}

export function SaveBar({ state, edit, saving, outcome }: Props): ReactNode {
  const { mode } = state.form.release;
  const isPublished = state.base.release.mode === 'now';
  const labels = { draft: 'Save draft', timed: 'Schedule', now: isPublished ? 'Save' : 'Publish' };

  function publishNow(): void {
    edit({ release: { mode: 'now', at: '' } });
    void saving.run();
  }

  return (
    <div className="action-bar">
      <Problem failure={saving.failure} />
      <p role="status" aria-label="Saving" className="grow basis-32 text-sm text-muted">
        {saving.isBusy ? 'Saving…' : standing(state, outcome)}
      </p>
      <div className="flex gap-2">
        {mode === 'draft' && !isPublished && (
          <button className="button" disabled={saving.isBusy} onClick={publishNow}>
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
