import { badField } from '../../api/errors.ts';
import type { ImportReport, ImportReview } from '../../api/records/import.ts';
import type { PasteInput, PasteOutcome, PasteReview } from '../../api/records/paste.ts';
import { knownTournament } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { applyPlan } from './apply/apply-plan.ts';
import { reportOf, saveRows } from './apply/matches.ts';
import { describeLine, warningsAbout } from './apply/review.ts';
import { readText } from './paste/read-text.ts';
import type { Plan } from './plan/plan.ts';
import { applyCorrections } from './resolve/corrections.ts';
import { resolvePasted } from './resolve/pasted-rows.ts';
import type { TournamentContext } from './resolve/resolve-match.ts';
import { placeOf, type SkippedLine } from './rows/incoming.ts';
import { byLine, refusal } from './rows/refusal.ts';

interface AppliedPaste extends ImportReport {
  tourn_id: number;
  matches: PasteReview['matches'];
  leftOut: (SkippedLine & { key?: string })[];
  draft_ids: number[];
}

function contextOf(store: Store, id = store.site.get().current_tourn_id): TournamentContext {
  if (id === null) throw badField('tourn_id', 'There is no tournament yet. Add one first.');
  const tournament = knownTournament(store, 'tourn_id', id);
  return {
    tournament,
    inferred: store.inferredFacts.of(tournament),
    matches: store.matches.ofTournament(id),
  };
}

/** Saves the lines that are clear. */
function applyPaste(
  plan: Plan,
  input: PasteInput,
  rules: { draftFixtures: boolean },
): AppliedPaste {
  const context = contextOf(plan.store, input.tourn_id);
  const read = readText(input.text, context.tournament, plan.options);
  const sound = read.matches.filter(({ line }) => !plan.faults.has(line));
  const { rows, leftOut } = applyCorrections(sound, input, plan.players);
  const { matches, lines, skipped } = resolvePasted(plan, rows, input, context);
  const saved = saveRows(plan, matches, rules);

  const savedAt = new Map(saved.map((row) => [placeOf(row), row]));
  lines.sort((a, b) => a.read.line - b.read.line || (a.read.part ?? 0) - (b.read.part ?? 0));
  const problems = lines.flatMap((line) => {
    const row = savedAt.get(placeOf(line.read));
    const message = row && [...row.doubts, ...warningsAbout(line, context, row)].join(' ');
    return message ? [{ line: row.line, message }] : [];
  });
  return {
    ...reportOf(saved),
    tourn_id: context.tournament.tourn_id,
    matches: lines.map((line) =>
      describeLine(line, plan.players, input.date, savedAt.get(placeOf(line.read))),
    ),
    problems,
    leftOut: [...read.skipped, ...leftOut, ...skipped].sort((a, b) => a.line - b.line),
    draft_ids: saved
      .filter(({ change, record }) => change === 'added' && record.draft)
      .map(({ record }) => record.id),
  };
}

function atTheDesk(
  store: Store,
  input: PasteInput,
  review: boolean,
): AppliedPaste & Partial<ImportReview> {
  const work = (plan: Plan): AppliedPaste => {
    const applied = applyPaste(plan, input, { draftFixtures: true });
    for (const id of applied.draft_ids) store.notes.amend(id, { is_pasted: true });
    return applied;
  };
  return applyPlan(store, { source: 'text', options: { ...input, review }, work });
}

export function reviewPaste(store: Store, input: PasteInput): PasteReview {
  const { tourn_id, matches, questions = [], problems, leftOut } = atTheDesk(store, input, true);
  const skipped = leftOut.map(({ line, text, reason, key }) => ({ line, text, reason, key }));
  return { tourn_id, matches, doubts: questions, problems, skipped };
}

export function confirmPaste(store: Store, input: PasteInput): PasteOutcome {
  const { tourn_id, matches, leftOut, draft_ids } = atTheDesk(store, input, false);
  const changed = matches.filter(({ action }) => action !== 'unchanged');
  const results = changed.filter(({ kind }) => kind === 'result').length;
  return {
    tourn_id,
    results,
    fixtures: changed.length - results,
    unchanged: matches.length - changed.length,
    skipped: leftOut.length,
    draft_ids,
  };
}

/** Pasted text that comes as a file. Its fixtures are not drafts. */
export function importText(plan: Plan, text: string): ImportReport {
  if (plan.options.tourn_id === undefined) {
    throw refusal([
      { line: 1, message: 'Pasted text names no tournament. Choose the one that it is for.' },
    ]);
  }
  const applied = applyPaste(plan, { ...plan.options, text }, { draftFixtures: false });
  const { added, updated, unchanged, changes, problems, leftOut } = applied;
  const lost = leftOut
    .filter(({ matters }) => matters)
    .map(({ line, reason }) => ({ line, message: `The line was skipped. ${reason}` }));
  return { added, updated, unchanged, changes, problems: [...problems, ...lost].sort(byLine) };
}
