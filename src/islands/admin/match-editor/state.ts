import type { Client } from '../../../api/client.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { StatementRecord } from '../../../api/records/statement.ts';
import type { EarlierWriteUp } from '../../../api/records/write-up.ts';
import type { Editing } from '../saving/editor.ts';
import type { MatchForm } from './form.ts';

export interface SavedMatch {
  match: MatchRecord;
  statements: StatementRecord[];
  earlierWriteUps: EarlierWriteUp[];
}

export type EditorState = Editing<MatchForm, SavedMatch>;

export async function loadSaved(call: Client, id: number): Promise<SavedMatch> {
  // The owner's call goes first: once a session has ended, the others would call a draft missing.
  const earlierWriteUps = await call('getEarlierWriteUps', { params: { id } });
  const [match, statements] = await Promise.all([
    call('getMatch', { params: { id } }),
    call('getMatchStatements', { params: { matchId: id } }),
  ]);
  return { match, statements, earlierWriteUps };
}
