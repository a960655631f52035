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

type Waiting = NonNullable<SavedRow['waiting']>[number];

const NOUNS = { summary: 'write-up', report: 'report' };

function exportedHash({ field, details: { as_exported } }: Waiting): string | undefined {
  return field === 'summary' ? as_exported?.write_up : as_exported?.hashes?.[field];
}

/** Whether the export was made of this very match, with the text that it has now. */
function isExportOf(waiting: Waiting, { draft }: MatchRecord): boolean {
  const { field, stored, text, details } = waiting;
  const { id, as_exported, history } = details;
  if (stored?.id !== id) return false;
  if (as_exported) return exportedHash(waiting) === textHash(stored[field]);
  // An older export has no print, and a draft's write-up has no date to know it by.
  return draft ? stored.summary === text : (history?.written_at ?? null) === stored.written_at;
}

/** An export's hash of its text must follow the ids too, or they would pass for an edit. */
function withFollowedHash(waiting: Waiting, followed: string): ExportDetails {
  const { field, details, text } = waiting;
  const { as_exported } = details;
  if (!as_exported || exportedHash(waiting) !== textHash(text)) return details;
  const hash = textHash(followed);
  const changed =
    field === 'summary' ? { write_up: hash } : { hashes: { ...as_exported.hashes, [field]: hash } };
  return { ...details, as_exported: { ...as_exported, ...changed } };
}

function countUpdate(store: Store, row: SavedRow, after: MatchRecord, report: ImportReport): void {
  const found = differences(matchAccount(row.record), matchAccount(after));
  row.record = after;
  if (row.listed) row.listed.differences = [...(row.listed.differences ?? []), ...found];
  if (row.change !== 'unchanged') return;
  row.change = 'updated';
  report.unchanged--;
  report.updated++;
  const title = matchTitle(store, after);
  noteChange(report.changes.updates, { title, line: row.line, differences: found });
}

/** Saves the write-ups and reports that had to wait until all that they may refer to had its id. */
export function applyExportedWriteUps(
  store: Store,
  rows: SavedRow[],
  ids: ExportedIds,
  report: ImportReport,
): void {
  function apply(row: SavedRow, waiting: Waiting): void {
    const { line, record } = row;
    const { field, stored } = waiting;
    const isWrittenHere = isExportOf(waiting, record);
    const { text, loss } = ids.follow(waiting.text, { isWrittenHere });

    if (stored) {
      if (text.trim() === stored[field].trim()) return;
      const input: MatchInput = { id: stored.id, [field]: text };
      const isUnchangedHere = exportedHash(waiting) === textHash(stored[field]);
      const details = isUnchangedHere ? waiting.details : withFollowedHash(waiting, text);
      const [spared] = spareNewerWork({ store, input, stored, details });
      if (spared) return void report.problems.push({ line, message: spared });
      const saved = saveMatch(store, input, { keepImpossibleScore: true, isImport: true });
      countUpdate(store, row, saved.record, report);
    } else if (text !== waiting.text) store.texts.replace(field, [record.id], text);

    const whose = `The ${NOUNS[field]} of ${record.name_one} v ${record.name_two}`;
    if (loss) report.problems.push({ line, message: `${whose} ${loss}` });
  }
  forEveryRow(rows, (row) => row.waiting?.forEach((waiting) => apply(row, waiting)));
}
