import { holdsLine, pairOf, withLine } from '../../../api/rules/note-rules.ts';
import type { NoteRecord } from '../../../api/records/note.ts';
import { tappedText } from '../notes/taps.ts';
import type { MatchForm } from './form.ts';
import type { EditorState } from './state.ts';

/** Saving a public match would publish what its note keeps as a draft. */
export function isKeptBack({ base }: EditorState, note: NoteRecord): boolean {
  return note.is_held === true && base.publication.mode === 'now';
}

/** What the desk's note adds to the form when it is saved. A pick typed here comes before a tap. */
export function fromDesk(
  state: EditorState,
  note: NoteRecord,
): Partial<Pick<MatchForm, 'predictionString' | 'summary'>> {
  if (isKeptBack(state, note)) return {};
  const { base, form, saved } = state;
  const { tap, line } = note;
  const isPickOpen = form.predictionString === base.predictionString && tap?.pair === pairOf(form);
  const predictionString = saved && isPickOpen ? tappedText(saved.match, tap) : null;
  return {
    ...(predictionString !== null && { predictionString }),
    ...(!holdsLine(form.summary, line) && { summary: withLine(form.summary, line) }),
  };
}
