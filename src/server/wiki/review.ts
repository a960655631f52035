import { ApiError } from '../../api/errors.ts';
import type { WikiResult, FollowedPage, ReviewedResult } from '../../api/records/followed-page.ts';
import type { ImportReport } from '../../api/records/import.ts';
import { nameKey } from '../../squash/players/names.ts';
import { formatOfDraw } from '../../api/rules/record-rules.ts';
import { isOutBefore } from '../../squash/rules/stages.ts';
import type { Store } from '../db/store.ts';
import { advanceTouchedDraws } from '../draws/advance.ts';
import { applyPlan } from '../intake/apply/apply-plan.ts';
import { applyMatches, saveRows } from '../intake/apply/matches.ts';
import { rehearse } from '../intake/apply/rehearse.ts';
import { emptyReport, withTournamentsAndPlayers } from '../intake/apply/report.ts';
import { checkPlan } from '../intake/plan/checks/index.ts';
import { matchesToSave } from '../intake/plan/overwrites/matches.ts';
import { objectionTo, type MayOverwrite } from '../intake/plan/overwrites/overwrite.ts';
import { Plan } from '../intake/plan/plan.ts';
import { resolveRows } from '../intake/resolve/resolve-rows.ts';
import type { IncomingEntrant, IncomingMatch, Side } from '../intake/rows/incoming.ts';
import { RowsRefused } from '../intake/rows/refusal.ts';
import { rememberImport } from '../history/remember.ts';
import { tournamentAt } from '../tournaments/delete.ts';
import { isWatched, TO_ANSWER } from './follow.ts';
import type { Followed } from './table.ts';

interface Verdict extends ReviewedResult {
  /** What confirming would import. */
  row?: IncomingMatch;
  /** The archive has the same winner, whatever else differs. */
  isWinnerHeld?: boolean;
}

/** A result that the article corrects has another key, and so comes back though it was dismissed. */
function keyOf({ draw, round, group, winner, loser, score, status }: WikiResult): string {
  return [draw, group ?? round, nameKey(winner.name), nameKey(loser.name), score, status].join('|');
}

function rowOf({ tourn_id, address }: Followed, result: WikiResult, line: number): IncomingMatch {
  const { draw, round, group, winner, loser, score, status } = result;
  const entrant = ({ name, seed, country }: WikiResult['winner']): IncomingEntrant => ({
    name,
    seed,
    country,
  });
  return {
    ...{ line, tournament: { id: tourn_id }, draw, round, group, source_url: address },
    entrants: [entrant(winner), entrant(loser)],
    result: { winner: 0, score, status, minutes: undefined, scoreSide: 'winner' },
  };
}

/** Saves what is new, in order to hear the plan's questions, so it must be rolled back. */
function tryOut(
  store: Store,
  followed: Followed,
  results: ReadonlyMap<number, WikiResult>,
): Map<number, Verdict> {
  const plan = new Plan(store, 'wiki');
  const verdicts = new Map<number, Verdict>();
  const dispute = (line: number, remark: string): void => {
    const result = verdicts.get(line)?.result ?? results.get(line);
    if (result) verdicts.set(line, { result, standing: 'disputed', remarks: [remark] });
  };
  // Nobody is there to tick an overwrite. A seed that differs is no reason to hold back a result.
  const keepOwners: MayOverwrite = (overwrite) => {
    if (overwrite.of !== 'seed') dispute(overwrite.line, objectionTo(overwrite));
    return false;
  };
  const tournament = tournamentAt(store, followed.tourn_id);
  const rows = [...results].map(([line, result]) => rowOf(followed, result, line));
  const fillings = matchesToSave(plan, tournament, rows, keepOwners);
  const fresh = fillings.flatMap(({ row, stored }) => {
    const given = results.get(row.line);
    const isHeld = stored?.result && (stored.result.score || !given?.score);
    if (!given || !row.result || isHeld) return [];
    const shown = (side: Side, { name }: WikiResult['winner']): WikiResult['winner'] => {
      const { seed, country } = row.entrants[side];
      return stored ? { name } : { name, seed, country };
    };
    const [winner, loser] = [shown(0, given.winner), shown(1, given.loser)];
    const result = { ...given, round: row.round ?? given.round, winner, loser };
    const remarks = row.entrants.flatMap(({ name, idName }) =>
      idName ? [] : `${name} is a new player.`,
    );
    verdicts.set(row.line, { result, standing: 'new', remarks, row });
    return row;
  });

  for (const { line, doubts, isInTrash } of saveRows(
    plan,
    resolveRows(plan, structuredClone(fresh)),
  )) {
    if (isInTrash) dispute(line, doubts.join(' '));
    else verdicts.get(line)?.remarks.push(...doubts);
  }
  advanceTouchedDraws(store);
  checkPlan(plan);
  for (const { line, message } of plan.notes) verdicts.get(line)?.remarks.push(message);
  for (const line of results.keys()) {
    const [first] = plan.questions.openAt({ line });
    if (first) dispute(line, `${first.question} ${TO_ANSWER}`);
  }
  for (const { row, stored } of fillings) {
    const verdict = verdicts.get(row.line);
    if (verdict && stored?.result)
      verdict.isWinnerHeld = stored.result.winner === row.entrants[0].idName;
  }
  return verdicts;
}

/** Remarks on each result whose player is only there by a win that was dismissed. */
function withDismissedCauses(store: Store, { tourn_id }: Followed, verdicts: Verdict[]): Verdict[] {
  const tournament = tournamentAt(store, tourn_id);
  const dismissed = verdicts.filter((each) => each.standing === 'dismissed' && !each.isWinnerHeld);
  return verdicts.map((verdict) => {
    if (verdict.standing === 'dismissed') return verdict;
    const { draw, round, group, winner, loser } = verdict.result;
    const remarks = dismissed
      .map(({ result }) => result)
      .filter((cause) => cause.draw === draw && !group)
      .filter(
        (cause) => cause.group ?? isOutBefore(cause.round, round, formatOfDraw(tournament, draw)),
      )
      .filter((cause) =>
        [winner, loser].some(({ name }) => nameKey(name) === nameKey(cause.winner.name)),
      )
      .map(
        (cause) =>
          `This rests on ${cause.winner.name} beating ${cause.loser.name}, which you dismissed.`,
      );
    return { ...verdict, remarks: [...verdict.remarks, ...remarks] };
  });
}

/** Each result that the archive lacks or has otherwise. It must not join a transaction. */
function judge(store: Store, followed: Followed, results: WikiResult[]): Verdict[] {
  const open = new Map(results.map((result, index) => [index + 1, result]));
  const verdicts = new Map<number, Verdict>();
  // One row that the pipeline refuses must not hide the others.
  while (open.size > 0) {
    try {
      for (const [line, verdict] of rehearse(store, () => tryOut(store, followed, open))) {
        verdicts.set(line, verdict);
      }
      break;
    } catch (error) {
      if (!(error instanceof RowsRefused)) throw error;
      const openBefore = open.size;
      for (const { line, message } of error.faults) {
        const result = open.get(line);
        if (result) verdicts.set(line, { result, standing: 'disputed', remarks: [message] });
        open.delete(line);
      }
      if (open.size === openBefore) throw error;
    }
  }
  const dismissed = new Set(followed.dismissed);
  const judged = results
    .flatMap((_, index) => verdicts.get(index + 1) ?? [])
    .map((each): Verdict =>
      dismissed.has(keyOf(each.result)) ? { ...each, standing: 'dismissed' } : each,
    );
  return withDismissedCauses(store, followed, judged);
}

/** Worked out afresh each time, as the owner may have entered or undone a result since the check. */
export function reviewPage(store: Store, followed: Followed): FollowedPage {
  const { id, title, address, checked_at, failure } = followed;
  const results = followed.results.filter((each) => typeof each !== 'string');
  return {
    ...{ id, title, address, checked_at, failure },
    is_watched: isWatched(tournamentAt(store, followed.tourn_id), store.clock()),
    results: judge(store, followed, results).map(({ result, standing, remarks }) => ({
      result,
      standing,
      remarks,
    })),
    notes: followed.results.filter((each) => typeof each === 'string'),
  };
}

/** Imports the results that the owner was shown, whatever the article says by now: all or none. */
export function confirmResults(
  store: Store,
  followed: Followed,
  results: WikiResult[],
): ImportReport {
  const verdicts = judge(store, followed, results);
  const barred = verdicts.find(({ standing }) => standing !== 'new');
  if (barred) {
    const { winner, loser } = barred.result;
    const cause = barred.standing === 'dismissed' ? 'It was dismissed.' : barred.remarks.join(' ');
    throw new ApiError(
      'clash',
      `Nothing was saved, as ${winner.name} v ${loser.name} can no longer be confirmed. ${cause}`,
    );
  }
  const rows = verdicts.flatMap(({ row }) => row ?? []);
  const save = (): ImportReport =>
    applyPlan(store, {
      source: 'wiki',
      options: {},
      work: (plan) => withTournamentsAndPlayers(store, () => applyMatches(plan, rows)),
      keep: (work) => rememberImport(store, followed.title, work),
    });
  const report = rows.length === 0 ? emptyReport() : save();
  return { ...report, unchanged: report.unchanged + results.length - rows.length };
}

export function dismissResults(
  store: Store,
  followed: Followed,
  results: WikiResult[],
  isDismissed: boolean,
): void {
  const dismissed = new Set(followed.dismissed);
  for (const result of results) dismissed[isDismissed ? 'add' : 'delete'](keyOf(result));
  store.followedPages.put({ ...followed, dismissed: [...dismissed] });
}
