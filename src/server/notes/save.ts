import type { MatchRecord } from '../../api/records/match.ts';
import { holdsLine, tapStands, withLine } from '../../api/rules/note-rules.ts';
import type { NoteInput, NoteRecord, Tap } from '../../api/records/note.ts';
import type { Store } from '../db/store.ts';

/** What another device typed meanwhile is kept, ahead of this line. */
function nextLine(stored: string, { line, line_was = stored }: NoteInput): string {
  if (line === undefined) return stored;
  const unseen = stored
    .split('\n\n')
    .filter((paragraph) => !holdsLine(line_was, paragraph) && !line.includes(paragraph.trim()));
  return unseen.length > 0 ? withLine(unseen.join('\n\n'), line) : line;
}

/** The pick that waits on the desk for this match. */
export function tappedPick(store: Store, match: MatchRecord): Tap['pick'] {
  const { tap } = store.notes.of(match.id);
  return tap && tapStands(tap, match) ? tap.pick : null;
}

/** Whether a tap was made without sight of the one that is stored, and must give way to it. */
function givesWay(tap: Tap, stored: Tap | null, match: MatchRecord): boolean {
  if (!tapStands(stored, match)) return false;
  return !tapStands(tap, match) || Boolean(tap.pick?.from_model && !stored?.pick?.from_model);
}

/** Notes may come late, from a device that was offline. One for a match that is gone is dropped. */
export function saveNote(store: Store, input: NoteInput): void {
  const { match_id, tap, is_held } = input;
  if (store.matches.isFreeId(match_id)) return;
  const match = store.matches.get(match_id);
  const stored = store.notes.of(match_id);
  const line = nextLine(stored.line, input);
  const isOvertaken = match && tap && givesWay(tap, stored.tap, match);
  store.notes.amend(match_id, {
    line: line.trim() && match && holdsLine(match.summary, line) ? '' : line,
    ...(tap !== undefined && !isOvertaken && { tap }),
    ...(is_held !== undefined && { is_held }),
  });
}

/** A draft that is being written waits until the owner lets it go. */
export function keepBackIfDraft(store: Store, { id, draft }: MatchRecord): void {
  if (draft) store.notes.amend(id, { is_held: true });
}

/** A save uses up the tap or line that it replaces. Writing on a draft, or making one, holds it. */
export function settleNote(store: Store, before: MatchRecord, after: MatchRecord): void {
  const hasNewPick = after.predictionString !== before.predictionString;
  const hasNewText = after.summary !== before.summary;
  const isMoved = after.draft !== before.draft || after.publish_at !== before.publish_at;
  if (!hasNewPick && !hasNewText && !isMoved) return;

  const note = store.notes.of(after.id);
  const tap = hasNewPick ? null : note.tap;
  const line = holdsLine(after.summary, note.line) ? '' : note.line;
  // On a public match, a hold lasts for as long as it has something to keep back.
  const isStillKeptBack = note.is_held && (line !== '' || tapStands(tap, after));
  const standing: Partial<NoteRecord> = after.draft
    ? { is_held: true }
    : { is_held: isStillKeptBack || null, is_pasted: false };
  store.notes.amend(after.id, { tap, line, ...standing });
}
