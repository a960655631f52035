import type { NoteInput, NoteRecord, Tap } from '../../../api/records/note.ts';
import { blankNote } from '../../../api/rules/note-rules.ts';

export type NoteChange = Omit<NoteInput, 'match_id'>;

/** The changes to notes that the server has not yet had, by match id. */
export type Outbox = Record<number, NoteChange>;

export function inputsIn(outbox: Outbox): NoteInput[] {
  return Object.entries(outbox).map(([id, change]) => ({ match_id: Number(id), ...change }));
}

/** A match's note as this device sees it. */
export function noteOf(saved: NoteRecord[], outbox: Outbox, matchId: number): NoteRecord {
  const { line_was, ...change } = outbox[matchId] ?? {};
  const note = saved.find(({ match_id }) => match_id === matchId) ?? blankNote(matchId);
  return { ...note, ...change };
}

export function withChange(outbox: Outbox, note: NoteRecord, change: NoteChange): Outbox {
  const start = 'line' in change && { line_was: note.line };
  return { ...outbox, [note.match_id]: { ...start, ...outbox[note.match_id], ...change } };
}

/** What was changed again while `sent` was on its way stays to be sent. */
export function withoutSent(outbox: Outbox, sent: Outbox): Outbox {
  const left = inputsIn(outbox).flatMap(({ match_id, ...change }) => {
    const gone = sent[match_id] ?? {};
    if (JSON.stringify(change) === JSON.stringify(gone)) return [];
    return [[match_id, 'line' in gone ? { ...change, line_was: gone.line } : change]];
  });
  return Object.fromEntries(left);
}

/** A note as the first release kept it in the browser. */
export interface BrowserNote {
  pick?: Tap['pick'];
  pair?: string;
  line?: string;
  isHeld?: boolean;
}

/** Such a tap has no date, so it gives way to any saved pick. */
export function fromBrowserNotes(notes: Record<number, BrowserNote>): Outbox {
  const changes = Object.entries(notes).map(([id, { pick, pair, line, isHeld }]) => [
    id,
    {
      ...(pick !== undefined && pair && { tap: { pick, pair, over: '' } }),
      ...(line && { line, line_was: '' }),
      ...(isHeld !== undefined && { is_held: isHeld }),
    },
  ]);
  return Object.fromEntries(changes);
}
