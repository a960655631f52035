import type { Editor, RecordKind } from '../saving/editor.ts';
import { checkForm } from './checks.ts';
import { EMPTY_FORM, formOf, type MatchForm } from './form.ts';
import { compareMatch } from './merge.ts';
import { findSaved, send } from './save.ts';
import { loadSaved, type SavedMatch } from './state.ts';

export type MatchEditor = Editor<MatchForm, SavedMatch>;

/** `tourn_id` is where a new match starts. */
export function matchKind(tourn_id: number | null): RecordKind<MatchForm, SavedMatch> {
  return {
    noun: 'match',
    blank: { ...EMPTY_FORM, tourn_id },
    idOf: ({ match }) => match.id,
    formOf: ({ match, statements }) => formOf(match, statements),
    load: loadSaved,
    findSaved,
    compare: compareMatch,
    check: checkForm,
    send,
  };
}
