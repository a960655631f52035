import type { Client } from '../../../api/client.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { StatementRecord } from '../../../api/records/statement.ts';
import type { EarlierWriteUp } from '../../../api/records/write-up.ts';
import type { Typing } from '../saving/fields.ts';
import type { Editing } from '../saving/open-editing.ts';
import { changedFields, formOf, type MatchForm } from './form.ts';
import { merge } from './merge.ts';

export interface SavedMatch {
  match: MatchRecord;
  statements: StatementRecord[];
  earlierWriteUps: EarlierWriteUp[];
}

export type EditorState = Editing<MatchForm, SavedMatch>;

export function hasUnsaved({ base, form }: Typing<MatchForm>): boolean {
  return changedFields(base, form).length > 0;
}

export async function loadSaved(call: Client, id: number): Promise<SavedMatch> {
  // The owner's call goes first: once a session has ended, the others would call a draft missing.
  const earlierWriteUps = await call('getEarlierWriteUps', { params: { id } });
  const [match, statements] = await Promise.all([
    call('getMatch', { params: { id } }),
    call('getMatchStatements', { params: { matchId: id } }),
  ]);
  return { match, statements, earlierWriteUps };
}

export function caughtUp(
  typing: Typing<MatchForm>,
  saved: SavedMatch,
): Omit<EditorState, 'restoredFrom' | 'isKept'> {
  return { ...merge(typing, formOf(saved.match, saved.statements)), saved };
}
