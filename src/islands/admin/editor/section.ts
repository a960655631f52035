import type { MatchForm } from '../../../stores/admin/editor/form.ts';
import type { EditorState } from '../../../stores/admin/editor/state.ts';

/** What each part of the form is given. */
export interface SectionProps {
  state: EditorState;
  edit: (change: Partial<MatchForm>) => void;
  errorAt: (field: string) => string | undefined;
}
