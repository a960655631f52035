import type { MatchRecord } from '../records/match.ts';
import type { NoteRecord, Tap } from '../records/note.ts';

/* What a note's fields mean. Apart from the schemas, so that browsers need not load zod. */

export function blankNote(match_id: number): NoteRecord {
  return { match_id, tap: null, line: '', is_held: null, is_pasted: false };
}

export function pairOf(match: Pick<MatchRecord, 'id_name_one' | 'id_name_two'>): string {
  return [match.id_name_one, match.id_name_two].sort().join(' ');
}

/** A result, a replaced player or a pick saved since voids a tap. */
export function tapStands(tap: Tap | null, match: MatchRecord): boolean {
  return tap?.pair === pairOf(match) && tap.over === match.predictionString && !match.result;
}

/** Whether the line is empty, or stands in the text as whole paragraphs. */
export function holdsLine(text: string, line: string): boolean {
  return !line.trim() || `\n\n${text.trim()}\n\n`.includes(`\n\n${line.trim()}\n\n`);
}

export function withLine(text: string, line: string): string {
  if (holdsLine(text, line)) return text;
  return [text.trimEnd(), line.trim()].filter(Boolean).join('\n\n');
}
