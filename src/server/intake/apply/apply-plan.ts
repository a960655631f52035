import type { ImportOptions, ImportReport } from '../../../api/records/import.ts';
import type { Store } from '../../db/store.ts';
import { checkPlan } from '../plan/checks/index.ts';
import { Plan, type SourceKind } from '../plan/plan.ts';
import { asProblem, byLine, RowsRefused, unanswered } from '../rows/refusal.ts';
import { advanceDraws } from './displaced.ts';
import { rehearse } from './rehearse.ts';

/** Each pass finds all the faults of one stage, so a few are enough for any real file. */
const MAX_REFUSED_PASSES = 12;

export interface Intake<Report> {
  source: SourceKind;
  options: ImportOptions;
  /** Reads the rows and saves them. It may be called again, with a plan that keeps fewer. */
  work: (plan: Plan) => Report;
  /** Wraps work that is to be kept, as to remember it for undoing. */
  keep?: (save: () => Report) => Report;
}

/** An answer has skipped a line that this pass may have saved already. */
class LineSkipped extends Error {}

function pass<Report extends ImportReport>(plan: Plan, work: Intake<Report>['work']): Report {
  const { questions, options } = plan;
  const skippedBefore = questions.skipped.size;
  const report = work(plan);
  advanceDraws(plan, report);
  if (plan.source !== 'export') checkPlan(plan);
  if (questions.skipped.size > skippedBefore) throw new LineSkipped();
  const problems = [...report.problems, ...plan.notes].sort(byLine);
  if (options.review) return { ...report, problems, questions: questions.all };
  if (questions.open.length > 0) throw unanswered(questions.open);
  return { ...report, problems };
}

/**
 * Saves all of a plan, or none of it while a question is open. To skip a line it rolls back and
 * starts again, so the line leaves nothing behind. A dry run or a review is the same work rolled
 * back. Only work that does none of these may join a transaction.
 */
export function applyPlan<Report extends ImportReport>(
  store: Store,
  { source, options, work, keep = (save) => save() }: Intake<Report>,
): Report {
  let plan = new Plan(store, source, options);
  const { questions } = plan;
  const run = (): Report => pass(plan, work);
  for (let refusals = 0; ; plan = new Plan(store, source, options, plan)) {
    const skippedBefore = questions.skipped.size;
    try {
      if (options.dry_run || options.review) return rehearse(store, run);
      return store.transaction(() => keep(run));
    } catch (error) {
      if (questions.skipped.size === skippedBefore) {
        if (!(error instanceof RowsRefused)) throw error;
        if (!options.skip_bad_rows || ++refusals === MAX_REFUSED_PASSES)
          throw new RowsRefused(error.faults, questions.open.map(asProblem));
        plan.leaveOut(error.faults);
      }
      questions.startAgain();
    }
  }
}
