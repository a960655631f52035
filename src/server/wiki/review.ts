import { ApiError } from '../../api/errors.ts';
import type { WikiResult, FollowedPage, ReviewedResult } from '../../api/records/followed-page.ts';
import type { ImportReport } from '../../api/records/import.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import { nameKey } from '../../squash/players/names.ts';
import type { Store } from '../db/store.ts';
import { applyMatches, saveRows } from '../intake/apply/matches.ts';
import { rehearse } from '../intake/apply/rehearse.ts';
import { emptyReport, withTournamentsAndPlayers } from '../intake/apply/report.ts';
import { Plan } from '../intake/plan/plan.ts';
import { resolveRows } from '../intake/resolve/resolve-rows.ts';
import { placeInTournaments } from '../intake/resolve/rounds.ts';
import type { IncomingEntrant, IncomingMatch } from '../intake/rows/incoming.ts';
import { RowsRefused } from '../intake/rows/refusal.ts';
import { rememberImport } from '../intake/undo/remember-import.ts';
import { tournamentAt } from '../tournaments/delete.ts';
import { disputeOver, holdsResult } from './disputes.ts';
import { isWatched } from './follow.ts';
import type { Followed } from './table.ts';

interface Verdict extends ReviewedResult {
  /** What confirming would import. */
  row?: IncomingMatch;
}

/** A result that the article corrects has another key, and so comes back though it was dismissed. */
function keyOf({ draw, round, winner, loser, score, status }: WikiResult): string {
  return [draw, round, nameKey(winner.name), nameKey(loser.name), score, status].join('|');
}

/** For a stored match, whose seeds and countries stay the owner's. */
function namesOnly(result: WikiResult): WikiResult {
  return { ...result, winner: { name: result.winner.name }, loser: { name: result.loser.name } };
}

function rowOf(
  { tourn_id, address }: Followed,
  { draw, round, winner, loser, score, status }: WikiResult,
  line: number,
  stored?: MatchRecord,
): IncomingMatch {
  const entrant = ({ name, seed, country }: WikiResult['winner']): IncomingEntrant => ({
    name,
    seed,
    country,
  });
  return {
    line,
    tournament: { id: tourn_id },
    draw,
    round,
    entrants: [entrant(winner), entrant(loser)],
    result: { winner: 0, score, status, minutes: undefined, scoreSide: 'winner' },
    source_url: stored?.source_url ? undefined : address,
  };
}

/** Saves what is new, in order to hear the pipeline's doubts, so it must be rolled back. */
function tryOut(
  store: Store,
  followed: Followed,
  results: ReadonlyMap<number, WikiResult>,
): Map<number, Verdict> {
  const tournament = tournamentAt(store, followed.tourn_id);
  const matches = store.matches.ofTournament(followed.tourn_id);
  const knownPlayers = new Set(store.players.all().map(({ id_name }) => id_name));
  const rows = [...results].map(([line, result]) => rowOf(followed, result, line));
  const verdicts = new Map<number, Verdict>();

  const plan = new Plan(store, 'wiki');
  const fresh = placeInTournaments(store, resolveRows(plan, rows)).filter((placed) => {
    const { line, key, match } = placed;
    const result = results.get(line);
    const stored = store.matches.find(key);
    if (!result || (stored && holdsResult(stored, placed, result))) return false;
    const dispute = disputeOver(result, placed, tournament, matches);
    if (dispute) {
      verdicts.set(line, { result, standing: 'disputed', remarks: [dispute] });
      return false;
    }
    const remarks = match.entrants
      .filter(({ player }) => !knownPlayers.has(player.id_name))
      .map(({ name }) => `${name} is a new player.`);
    const offered = stored ? namesOnly(result) : result;
    const row = rowOf(followed, offered, line, stored);
    verdicts.set(line, { result: offered, standing: 'new', remarks, row });
    return true;
  });

  const saved = saveRows(
    plan,
    fresh.map(({ match }) => match),
  );
  for (const { line, doubts, isInTrash } of saved) {
    const verdict = verdicts.get(line);
    if (!verdict) continue;
    if (isInTrash) verdict.standing = 'disputed';
    verdict.remarks.push(...doubts);
  }
  return verdicts;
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
  return results
    .flatMap((_, index) => verdicts.get(index + 1) ?? [])
    .map((each) => (dismissed.has(keyOf(each.result)) ? { ...each, standing: 'dismissed' } : each));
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
    withTournamentsAndPlayers(store, () => applyMatches(new Plan(store, 'wiki'), rows));
  const report =
    rows.length === 0
      ? emptyReport()
      : store.transaction(() => rememberImport(store, followed.title, save));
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
