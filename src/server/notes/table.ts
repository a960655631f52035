import { isDeepStrictEqual } from 'node:util';
import { blankNote } from '../../api/rules/note-rules.ts';
import type { NoteRecord, Tap } from '../../api/records/note.ts';
import { PrivateTable } from '../db/table.ts';

interface Row {
  match_id: number;
  tap: string | null;
  line: string;
  is_held: number | null;
  is_pasted: number;
}

function toNote({ match_id, tap, line, is_held, is_pasted }: Row): NoteRecord {
  return {
    match_id,
    tap: tap ? (JSON.parse(tap) as Tap) : null,
    line,
    is_held: is_held === null ? null : is_held === 1,
    is_pasted: is_pasted === 1,
  };
}

/** A blank note has no row. */
export class Notes extends PrivateTable {
  all(): NoteRecord[] {
    return this.db.all<Row>('SELECT * FROM notes ORDER BY match_id').map(toNote);
  }

  of(matchId: number): NoteRecord {
    const row = this.db.get<Row>('SELECT * FROM notes WHERE match_id = ?', matchId);
    return row ? toNote(row) : blankNote(matchId);
  }

  amend(matchId: number, change: Partial<NoteRecord>): void {
    const before = this.of(matchId);
    const note = { ...before, ...change };
    if (isDeepStrictEqual(note, before)) return;
    if (isDeepStrictEqual(note, blankNote(matchId))) {
      this.db.run('DELETE FROM notes WHERE match_id = ?', matchId);
      return;
    }
    this.db.run(
      'INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?, ?)',
      matchId,
      note.tap && JSON.stringify(note.tap),
      note.line,
      note.is_held === null ? null : Number(note.is_held),
      Number(note.is_pasted),
    );
  }
}
