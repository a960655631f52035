import type { ImportReport } from '../../../api/records/import.ts';
import type { MatchInput, MatchRecord } from '../../../api/records/match.ts';
import { mapFactKey } from '../../../api/writing/marks.ts';
import type { Store } from '../../db/store.ts';
import { findMeeting } from '../../draws/group-rounds.ts';
import { matchTitle } from '../../matches/read.ts';
import { saveMatch, type SavedMatch } from '../../matches/save.ts';
import type { MatchKey } from '../../matches/table.ts';
import { saveEarlierRecord } from '../../players/save.ts';
import { saveStatements } from '../../statements/save.ts';
import { askAboutFarYears } from '../plan/checks/far-years.ts';
import { tellNamesakesApart } from '../plan/checks/namesakes.ts';
import type { Plan } from '../plan/plan.ts';
import type { ResolvedMatch, SavedRow } from '../plan/planned-rows.ts';
import { resolveRows } from '../resolve/resolve-rows.ts';
import { placeInTournaments, type PlacedMatch } from '../resolve/rounds.ts';
import type { ExportDetails } from '../rows/export-details.ts';
import type { IncomingMatch } from '../rows/incoming.ts';
import { forEveryRow, RowFault } from '../rows/refusal.ts';
import { differences, matchDifferences, winnerName, type Account } from './differences.ts';
import type { ExportedIds } from './exported-ids.ts';
import { toMatchInput } from './match-input.ts';
import { spareNewerWork } from './older-export.ts';
import { Replacements } from './replacements.ts';
import { emptyReport, MAX_LISTED_CHANGES, noteChange } from './report.ts';
import { formerNamesIn, lostPlacesIn } from './warnings.ts';

function writingAccount(store: Store, matchId: number): Account {
  return {
    Statements: store.statements.ofMatch(matchId).length,
    'Hidden facts': store.hiddenFacts.ofMatch(matchId).length,
  };
}

/** Adds the statements that the match lacks. */
function addStatements(
  store: Store,
  matchId: number,
  { statements = [], hidden_facts = [] }: ExportDetails,
  ids: ExportedIds,
): void {
  const known = new Set(store.statements.ofMatch(matchId).map(({ text }) => text));
  saveStatements(store, matchId, [
    ...statements
      .filter(({ text }) => !known.has(text))
      .map(({ text, subject, evidence }) => ({
        text,
        subject: subject && store.players.get(ids.player(subject))?.id_name,
        evidence: evidence.flatMap((id) => ids.find('match', id) ?? []),
      })),
    ...hidden_facts.map((key) => ({ key: mapFactKey(key, (id) => ids.player(id)), hidden: true })),
  ]);
}

export function addEarlierRecords(store: Store, details: ExportDetails | undefined): void {
  for (const record of details?.earlier_records ?? []) {
    const [one, two] = [record.id_name_one, record.id_name_two].map((id) => store.players.get(id));
    const isKnown = one?.earlier_records.some(({ opponent }) => opponent === two?.id_name);
    if (one && two && one.id_name !== two.id_name && !isKnown) saveEarlierRecord(store, record);
  }
}

function noteIds(matches: ResolvedMatch[], saved: SavedRow[], ids: ExportedIds): void {
  const records = new Map(saved.map(({ line, record }) => [line, record]));
  const described = Map.groupBy(
    matches.flatMap(({ row }) => row.exported?.players ?? []),
    ({ name }) => name,
  );
  for (const { line, row, entrants } of matches) {
    const record = records.get(line);
    if (!row.exported || !record) continue;
    ids.note('match', row.exported.id, record.id);
    ids.note('tournament', row.tournament.id, record.tourn_id);
    ids.noteFormerIds(row.exported);
    // A player's id is cleared in the file where this archive has given it to somebody else.
    for (const { name, idName, player } of entrants) {
      const [own, namesake] = described.get(name) ?? [];
      if (!idName && own?.id_name && !namesake) ids.notePlayer(own.id_name, player.id_name);
    }
  }
}

/** What an export's rows say of other matches and players, and so must wait until all are saved. */
function saveExportedExtras(
  store: Store,
  rows: IncomingMatch[],
  saved: SavedRow[],
  ids: ExportedIds,
): void {
  const exports = new Map(
    rows.flatMap(({ line, exported }) => (exported ? [[line, exported]] : [])),
  );
  if (exports.size === 0) return;
  forEveryRow(saved, (row) => {
    const details = exports.get(row.line);
    addEarlierRecords(store, details);
    if (row.isInTrash || (!details?.statements && !details?.hidden_facts)) return;
    const before = writingAccount(store, row.record.id);
    addStatements(store, row.record.id, details, ids);
    const added = differences(before, writingAccount(store, row.record.id));
    if (added.length === 0 || row.change === 'added') return;
    row.change = 'updated';
    row.listed ??= { title: matchTitle(store, row.record), line: row.line };
    row.listed.differences = [...(row.listed.differences ?? []), ...added];
  });
}

/** Matches that can keep their exported ids go first, so that a new id never takes one of them. */
function keptIdsFirst(store: Store, placed: PlacedMatch[]): PlacedMatch[] {
  const { keeping = [], others = [] } = Object.groupBy(placed, ({ match: { row } }) =>
    row.exported && store.matches.isFreeId(row.exported.id) ? 'keeping' : 'others',
  );
  return [...keeping, ...others];
}

function doubtsAbout(
  { record, scoreProblem }: SavedMatch,
  row: IncomingMatch,
  { predictionString }: MatchInput,
): string[] {
  const doubts: string[] = [];
  if (scoreProblem && row.result?.score && !row.isScoreReported)
    doubts.push(`${scoreProblem} The result was kept.`);
  if (predictionString && !record.pick) {
    doubts.push(`The pick "${predictionString}" names no winner, so it was only kept as typed.`);
  }
  return doubts;
}

interface SaveRules {
  draftFixtures?: boolean;
  /** At the desk, a deleted match that is pasted again is meant. In a file it is a leftover. */
  leaveTrash?: boolean;
  warnOfReversal?: boolean;
  /** Whether an export's write-up or report must wait for the ids that other rows will get. */
  mustWait?: (writeUp: string) => boolean;
}

const keyText = ({ tourn_id, draw, rndName, id_name_one, id_name_two }: MatchKey): string =>
  [tourn_id, draw, rndName, ...[id_name_one, id_name_two].sort()].join('\n');

function leftInTrash(match: ResolvedMatch, record: MatchRecord): SavedRow {
  const doubt = `${record.name_one} v ${record.name_two} is in the trash, and was left there. Restore it to have it back.`;
  return {
    line: match.line,
    part: match.row.part,
    match,
    record,
    change: 'unchanged',
    doubts: [doubt],
    isInTrash: true,
  };
}

function reversedWinner(stored: MatchRecord, record: MatchRecord): string[] {
  if (!stored.result || stored.result.winner === record.result?.winner) return [];
  return [`This reverses the winner, from ${winnerName(stored)} to ${winnerName(record)}.`];
}

export function saveRows(
  plan: Plan,
  matches: ResolvedMatch[],
  {
    draftFixtures = false,
    leaveTrash = !draftFixtures,
    warnOfReversal = false,
    mustWait,
  }: SaveRules = {},
): SavedRow[] {
  const { store } = plan;
  askAboutFarYears(plan, matches);
  tellNamesakesApart(plan, matches);
  const earlierRows = new Map<number, ResolvedMatch>();
  const trash = new Map(
    leaveTrash ? store.matches.inTrash().map((each) => [keyText(each), each]) : [],
  );
  const counts = { added: 0, updated: 0, unchanged: 0 };
  const placed = placeInTournaments(store, matches);
  const replacements = new Replacements(plan, placed);
  const rows = forEveryRow(keptIdsFirst(store, placed), ({ line, match, key, warning }) => {
    const meeting = findMeeting(store, key);
    const trashed = !meeting && trash.size > 0 && trash.get(keyText(key));
    if (trashed) return leftInTrash(match, trashed);
    const takenOver = meeting ? undefined : replacements.takeOver(match, key);
    const stored = meeting ?? takenOver?.after;
    const before = takenOver?.before ?? stored;
    const earlier = stored && earlierRows.get(stored.id);
    if (earlier?.winnerId && match.winnerId && earlier.winnerId !== match.winnerId) {
      throw new RowFault(`Line ${earlier.line} gives this match another winner. Keep one of them.`);
    }
    const input = toMatchInput(match, key, stored);
    if (draftFixtures && !stored && !match.fixture && !match.winnerId) input.draft = true;
    const details = match.row.exported;
    const waiting = (['summary', 'report'] as const).flatMap((field) => {
      const text = match.row[field];
      return details && text && mustWait?.(text) ? { field, text, details, stored } : [];
    });
    if (stored) for (const { field } of waiting) input[field] = undefined;
    const spared = stored && details ? spareNewerWork({ store, input, stored, details }) : [];
    const saved = saveMatch(store, input, {
      keepImpossibleScore: true,
      isImport: true,
      past: details,
      fromDraw: stored ? undefined : details?.from_draw,
    });
    const doubts = [...spared, ...doubtsAbout(saved, match.row, input)];
    if (takenOver) doubts.push(...takenOver.remarks);
    if (warning) doubts.push(warning);
    if (stored && warnOfReversal) doubts.push(...reversedWinner(stored, saved.record));
    if (earlier && saved.change === 'updated') {
      doubts.push(`Line ${earlier.line} is the same match. Where they differ, this line was kept.`);
    }
    if (earlier && saved.change === 'unchanged')
      doubts.push(`Line ${earlier.line} is the same match.`);
    if (match.winnerId ?? !earlier) earlierRows.set(saved.record.id, match);
    const { record } = saved;
    const change = takenOver ? 'updated' : saved.change;
    const row: SavedRow = {
      line,
      part: match.row.part,
      match,
      stored,
      record,
      before,
      change,
      doubts,
      ...(waiting.length > 0 && { waiting }),
    };
    if (change !== 'unchanged' && counts[change]++ < MAX_LISTED_CHANGES) {
      const title = matchTitle(store, record);
      row.listed = { title, line, differences: matchDifferences(before, record) };
    }
    return row;
  });
  for (const row of rows.toSorted((a, b) => a.line - b.line)) plan.rows.push(row);
  return rows;
}

export function reportOf(saved: SavedRow[]): ImportReport {
  const report = emptyReport();
  for (const { line, change, doubts, listed } of saved) {
    report[change]++;
    if (change !== 'unchanged') {
      noteChange(report.changes[change === 'added' ? 'new_matches' : 'updates'], listed);
    }
    if (doubts.length > 0) report.problems.push({ line, message: doubts.join(' ') });
  }
  report.problems.sort((a, b) => a.line - b.line);
  return report;
}

/** With `ids`, it leaves the write-ups that refer to anything for `applyExportedWriteUps`. */
export function saveMatches(
  plan: Plan,
  rows: IncomingMatch[],
  ids?: ExportedIds,
): { saved: SavedRow[]; report: ImportReport } {
  const { store } = plan;
  const matches = resolveRows(plan, rows);
  const warnings = formerNamesIn(matches);
  const saved = saveRows(plan, matches, {
    warnOfReversal: true,
    mustWait: (writeUp) => ids?.areIn(writeUp) ?? false,
  });
  if (ids) {
    noteIds(matches, saved, ids);
    saveExportedExtras(store, rows, saved, ids);
  }
  const report = reportOf(saved);
  report.problems = [...report.problems, ...warnings, ...lostPlacesIn(store, saved)];
  return { saved, report };
}

/** For rows that no export wrote. */
export function applyMatches(plan: Plan, rows: IncomingMatch[]): ImportReport {
  return saveMatches(plan, rows).report;
}
