import type { Client } from '../../../api/client.ts';
import type { LocalDrafts } from '../saving/local-drafts.ts';
import { openEditing, type Editor } from '../saving/open-editing.ts';
import { EMPTY_FORM, formOf, type MatchForm } from './form.ts';
import { save } from './save.ts';
import { caughtUp, hasUnsaved, loadSaved, type SavedMatch } from './state.ts';

export type MatchEditor = Editor<MatchForm, SavedMatch>;

interface Options {
  call: Client;
  drafts: LocalDrafts<MatchForm>;
  /** 0 for a new match. */
  id: number;
  /** Where a new match starts. */
  tournamentId?: number | null;
}

export async function openEditor({
  call,
  drafts,
  id,
  tournamentId,
}: Options): Promise<MatchEditor> {
  const saved = id === 0 ? null : await loadSaved(call, id);
  const blank = { ...EMPTY_FORM, tourn_id: tournamentId ?? null };
  return openEditing<MatchForm, SavedMatch>(saved, {
    drafts,
    hasUnsaved,
    caughtUp,
    idOf: ({ match }) => match.id,
    formOf: (from) => (from ? formOf(from.match, from.statements) : blank),
    save: (access) => save({ call, ...access }),
  });
}
