import type { ImportReport } from '../../../api/records/import.ts';
import type { MatchInput, MatchRecord } from '../../../api/records/match.ts';
import type { Store } from '../../db/store.ts';
import { matchTitle } from '../../matches/read.ts';
import { saveMatch } from '../../matches/save.ts';
import type { SavedRow } from '../plan/planned-rows.ts';
import type { ExportDetails } from '../rows/export-details.ts';
import { forEveryRow } from '../rows/refusal.ts';
import { textHash } from '../rows/text-hash.ts';
import { differences, matchAccount } from './differences.ts';
import type { ExportedIds } from './exported-ids.ts';
import { spareNewerWork } from './older-export.ts';
import { noteChange } from './report.ts';

type Waiting = NonNullable<SavedRow['waiting']>;

/** Whether the export was made of this very match, with the write-up that it has now. */
function isExportOf({ stored, text, details }: Waiting, { draft }: MatchRecord): boolean {
  const { id, as_exported, history } = details;
  if (stored?.id !== id) return false;
  if (as_exported) return as_exported.write_up === textHash(stored.summary);
  // An older export has no print, and a draft's write-up has no date to know it by.
  return draft ? stored.summary === text : (history?.written_at ?? null) === stored.written_at;
}

/** An export's hash of its write-up must follow the ids too, or they would pass for an edit. */
function withFollowedHash({ details, text }: Waiting, followed: string): ExportDetails {
  const { as_exported } = details;
  if (as_exported?.write_up !== textHash(text)) return details;
  return { ...details, as_exported: { ...as_exported, write_up: textHash(followed) } };
}

function countUpdate(store: Store, row: SavedRow, after: MatchRecord, report: ImportReport): void {
  const found = differences(matchAccount(row.record), matchAccount(after));
  if (row.listed) row.listed.differences = [...(row.listed.differences ?? []), ...found];
  if (row.change !== 'unchanged') return;
  report.unchanged--;
  report.updated++;
  const title = matchTitle(store, after);
  noteChange(report.changes.updates, { title, line: row.line, differences: found });
}

/** Saves the write-ups that had to wait until all that they may refer to had its id. */
export function applyExportedWriteUps(
  store: Store,
  rows: SavedRow[],
  ids: ExportedIds,
  report: ImportReport,
): void {
  forEveryRow(rows, (row) => {
    const { line, record, waiting } = row;
    if (!waiting) return;
    const { stored } = waiting;
    const isWrittenHere = isExportOf(waiting, record);
    const { text, loss } = ids.follow(waiting.text, { isWrittenHere });

    if (stored) {
      if (text.trim() === stored.summary.trim()) return;
      const input: MatchInput = { id: stored.id, summary: text };
      const isUnchangedHere = waiting.details.as_exported?.write_up === textHash(stored.summary);
      const details = isUnchangedHere ? waiting.details : withFollowedHash(waiting, text);
      const [spared] = spareNewerWork({ store, input, stored, details });
      if (spared) return void report.problems.push({ line, message: spared });
      const saved = saveMatch(store, input, { keepImpossibleScore: true, isImport: true });
      countUpdate(store, row, saved.record, report);
    } else if (text !== waiting.text) store.texts.replace('writeUp', [record.id], text);

    const whose = `The write-up of ${record.name_one} v ${record.name_two}`;
    if (loss) report.problems.push({ line, message: `${whose} ${loss}` });
  });
}
