import type { ImportOptions, ImportReport } from '../../api/records/import.ts';
import { toArchive } from '../../api/to-model.ts';
import type { Store } from '../db/store.ts';
import { readSnapshot } from '../snapshot/snapshot.ts';
import { keepEvidence } from '../write-ups/evidence.ts';
import { applyPlan } from './apply/apply-plan.ts';
import { withTournamentsAndPlayers } from './apply/report.ts';
import type { MovingBlog } from './blog/apply-blog.ts';
import type { Plan } from './plan/plan.ts';
import { readerOf, type InputFile } from './readers.ts';
import { matchNames } from './resolve/players.ts';
import { refusal } from './rows/refusal.ts';
import { decode } from './table/decode.ts';
import type { Source } from './table/workbook.ts';
import { rememberImport } from '../history/remember.ts';

/** Notes why each line was left out, and counts them. */
function noteSkipped({ faults, questions, notes, options }: Plan): Pick<ImportReport, 'skipped'> {
  for (const [line, causes] of faults) {
    for (const cause of causes) notes.push({ line, message: `Skipped. ${cause}` });
  }
  for (const { line } of questions.skipped.values()) {
    notes.push({ line, message: 'Skipped. You chose to skip it.' });
  }
  const skipped = faults.size + questions.skipped.size;
  return skipped > 0 || options.skip_bad_rows ? { skipped } : {};
}

/** A file that gave no row was misread, or is the wrong one. The notes may say which. */
function refuseIfEmpty(plan: Plan, report: ImportReport): void {
  const { source, questions, notes, hasMatchlessRows } = plan;
  const { added, updated, unchanged, problems } = report;
  const hasRows = added + updated + unchanged > 0 || hasMatchlessRows;
  if (hasRows || questions.all.length > 0 || source === 'export') return;
  const message =
    'No row in this file could be read. Check that it is the right file, and what it is said to be.';
  throw refusal([{ line: 1, message }], [...problems, ...notes]);
}

function fileOf(content: Source | MovingBlog): InputFile {
  if ('blog' in content) return { content: [], text: '', blog: content };
  return { content, text: Array.isArray(content) ? '' : decode(content) };
}

/** Imports all of a file or none of it. It blocks. */
export function importFile(
  store: Store,
  content: Source | MovingBlog,
  options: ImportOptions = {},
): ImportReport {
  const file = fileOf(content);
  const { source, read } = readerOf(file, options);
  const work = (plan: Plan): ImportReport => {
    const report = withTournamentsAndPlayers(store, () => {
      matchNames(store, options.players);
      return read(file, plan);
    });
    const whole = { ...report, ...noteSkipped(plan) };
    refuseIfEmpty(plan, whole);
    return whole;
  };
  const keep = (save: () => ImportReport): ImportReport => {
    const saveWithEvidence = (): ImportReport => {
      const report = save();
      keepEvidence(store, () => toArchive(readSnapshot(store)));
      return report;
    };
    const isUndoable = options.undoable ?? options.name !== undefined;
    return isUndoable ? rememberImport(store, options.name, saveWithEvidence) : saveWithEvidence();
  };
  return applyPlan(store, { source, options, work, keep });
}
