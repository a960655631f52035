import { ApiError, badField } from '../../api/errors.ts';
import type { ImportOptions, ImportReport } from '../../api/records/import.ts';
import type { PasteInput, PasteOutcome, PasteReview } from '../../api/records/paste.ts';
import { knownTournament } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { advanceTouchedDraws } from '../draws/advance.ts';
import { reportOf, saveRows, type SavedRow } from './apply/matches.ts';
import { rehearse } from './apply/rehearse.ts';
import { describeLine, overfullRounds, warningsAbout } from './apply/review.ts';
import { readText } from './paste/read-text.ts';
import { applyCorrections } from './resolve/corrections.ts';
import { PlayerDirectory } from './resolve/players.ts';
import { openDoubts } from './resolve/questions.ts';
import type { TournamentContext } from './resolve/settle-line.ts';
import { settleRows } from './resolve/settle-rows.ts';
import { placeOf, type SkippedLine } from './rows/incoming.ts';
import { refusal, RowsRefused } from './rows/refusal.ts';

interface AppliedPaste extends PasteReview {
  skipped: (SkippedLine & { key?: string })[];
  saved: SavedRow[];
}

function sceneFor(store: Store, id = store.site.get().current_tourn_id): TournamentContext {
  if (id === null) throw badField('tourn_id', 'There is no tournament yet. Add one first.');
  const tournament = knownTournament(store, 'tourn_id', id);
  return {
    tournament,
    inferred: store.inferredFacts.of(tournament),
    matches: store.matches.ofTournament(id),
    directory: new PlayerDirectory(store),
  };
}

/** Saves the lines that are clear. The caller's transaction must roll back if a doubt is open. */
function applyPaste(
  store: Store,
  input: PasteInput,
  rules: { draftFixtures: boolean },
): AppliedPaste {
  const context = sceneFor(store, input.tourn_id);
  const read = readText(input.text, context.tournament);
  const { rows, leftOut } = applyCorrections(read.matches, input, context.directory);
  const { matches, clear, inDoubt, doubts, skipped } = settleRows(store, rows, input, context);
  const saved = saveRows(store, matches, rules);
  // A fixture that a corrected winner replaces must not count towards an overfull round.
  advanceTouchedDraws(store);

  const savedAt = new Map(saved.map((row) => [placeOf(row), row]));
  const lines = [...clear, ...inDoubt].sort(
    (a, b) => a.read.line - b.read.line || (a.read.part ?? 0) - (b.read.part ?? 0),
  );
  const problems = lines.flatMap((line) => {
    const row = savedAt.get(placeOf(line.read));
    const message = row && [...row.doubts, ...warningsAbout(line, context, row)].join(' ');
    return message ? [{ line: row.line, message }] : [];
  });
  return {
    tourn_id: context.tournament.tourn_id,
    matches: lines.map((line) =>
      describeLine(line, context, input.date, savedAt.get(placeOf(line.read))),
    ),
    doubts,
    problems: [...problems, ...overfullRounds(store, context.tournament.tourn_id, saved)],
    skipped: [...read.skipped, ...leftOut, ...skipped].sort((a, b) => a.line - b.line),
    saved,
  };
}

const AS_DRAFTS = { draftFixtures: true };

/** Saves and rolls back, so a review shows exactly what confirming would do. */
export function reviewPaste(store: Store, input: PasteInput): PasteReview {
  const { tourn_id, matches, doubts, problems, skipped } = rehearse(store, () =>
    applyPaste(store, input, AS_DRAFTS),
  );
  return {
    tourn_id,
    matches,
    doubts,
    problems,
    skipped: skipped.map(({ line, text, reason, key }) => ({ line, text, reason, key })),
  };
}

/** Call it inside a transaction. */
export function confirmPaste(store: Store, input: PasteInput): PasteOutcome {
  const { tourn_id, matches, doubts, skipped, saved } = applyPaste(store, input, AS_DRAFTS);
  const problems = openDoubts(doubts);
  const [first] = problems;
  if (first) {
    const message = `Nothing was saved, as a doubt is unanswered. Line ${first.line}: ${first.message}`;
    throw new ApiError('bad_input', message, { field: 'choices', problems });
  }
  const changed = matches.filter(({ action }) => action !== 'unchanged');
  const results = changed.filter(({ kind }) => kind === 'result').length;
  return {
    tourn_id,
    results,
    fixtures: changed.length - results,
    unchanged: matches.length - changed.length,
    skipped: skipped.length,
    draft_ids: saved
      .filter(({ change, record }) => change === 'added' && record.draft)
      .map(({ record }) => record.id),
  };
}

/** Nobody is there to ask, so a doubt refuses the text. Call it inside a transaction. */
export function importText(
  store: Store,
  whole: string,
  options: ImportOptions,
  without: ReadonlySet<number>,
): ImportReport {
  if (options.tourn_id === undefined) {
    throw refusal([
      { line: 1, message: 'Pasted text names no tournament. Choose the one that it is for.' },
    ]);
  }
  const text =
    without.size === 0
      ? whole
      : whole
          .split('\n')
          .map((line, index) => (without.has(index + 1) ? '' : line))
          .join('\n');
  const applied = applyPaste(store, { ...options, text }, { draftFixtures: false });
  const lost = applied.skipped
    .filter(({ matters }) => matters)
    .map(({ line, reason }) => ({ line, message: `The line was skipped. ${reason}` }));
  const problems = [...applied.problems, ...lost].sort((a, b) => a.line - b.line);
  const doubts = openDoubts(applied.doubts).map(({ line, message }) => ({
    line,
    message: `${message} Make the line say which.`,
  }));
  if (doubts.length > 0) throw new RowsRefused(doubts, problems);
  return { ...reportOf(applied.saved), problems };
}
