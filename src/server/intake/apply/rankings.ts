import type {
  Difference,
  ImportReport,
  ReadRank,
  ReadRanking,
} from '../../../api/records/import.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { RankingAddress, RankedPlayer } from '../../../api/records/ranking.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { listKey, listTitle } from '../../../squash/tour/rankings/index.ts';
import { capitalised, counted } from '../../../squash/text/wording.ts';
import { saveRanking } from '../../rankings/save.ts';
import type { IncomingRank } from '../ranking/read-rankings.ts';
import type { Plan } from '../plan/plan.ts';
import { otherDraw, type PlayerDirectory } from '../resolve/players.ts';
import { RankedPlayers } from '../resolve/ranked-players.ts';
import { forEveryRow, refusal, RowFault } from '../rows/refusal.ts';
import { emptyReport, MAX_LISTED_CHANGES, noteChange } from './report.ts';

/** Past this many rows a report gives only those in doubt, as nobody reads through years of lists. */
const MAX_ROWS_SHOWN = 2_000;

const MAX_SHARE_OF_DOUBLES = 0.1;

interface Importing {
  plan: Plan;
  players: RankedPlayers;
  report: ImportReport;
}

const figure = (count: number): string => count.toLocaleString('en-GB');

/** The draw that is stated, unless the known players are nearly all of the other. */
function drawOf(rows: IncomingRank[], directory: PlayerDirectory): DrawName {
  const { line = 1, draw: stated } = rows[0] ?? {};
  const knownIn = (draw: DrawName): number =>
    rows.filter(({ name }) => directory.named(name, draw).length > 0).length;
  const shown = DRAW_NAMES.find((draw) => knownIn(draw) > 4 * knownIn(otherDraw(draw)));
  if (stated && shown && stated !== shown && knownIn(shown) > 1) {
    const message = `These players are known among the ${shown}, but the list is given as the ${stated}’s. Choose the other draw, or correct the heading.`;
    throw refusal([{ line, message }]);
  }
  const draw = stated ?? shown;
  if (draw) return draw;
  throw refusal([
    { line, message: 'The list does not say whether it is the men’s or the women’s. Choose one.' },
  ]);
}

function checkFigures({ rank, points = 0 }: IncomingRank): void {
  if (!Number.isInteger(rank) || rank < 1 || rank > LIMITS.lowestRank)
    throw new RowFault(
      `A rank is a whole number from 1 to ${figure(LIMITS.lowestRank)}, not ${rank}.`,
    );
  if (!(points <= LIMITS.rankingPoints))
    throw new RowFault(`Points go up to ${figure(LIMITS.rankingPoints)}, not ${figure(points)}.`);
}

/** Level players stand together, or leave the next rank empty. Where many do neither, a second list has begun. */
function startOfSecondList(rows: ReadRank[]): ReadRank | undefined {
  const byRank = Map.groupBy(rows, ({ rank }) => rank);
  const again = rows.filter(
    (row, at) =>
      byRank.get(row.rank)?.[0] !== row &&
      rows[at - 1]?.rank !== row.rank &&
      byRank.has(row.rank + 1),
  );
  return again.length > rows.length * MAX_SHARE_OF_DOUBLES ? again[0] : undefined;
}

function settleList(
  rows: IncomingRank[],
  draw: DrawName,
  { players, plan }: Importing,
): ReadRank[] {
  const playerOf = players.inList(rows, draw);
  const settled = forEveryRow(rows, (row): ReadRank => {
    const { line, rank, name, points, country } = row;
    checkFigures(row);
    const { player, candidates = [] } = playerOf(row);
    return {
      line,
      rank,
      name,
      ...(points !== undefined && { points }),
      ...(country && { country }),
      ...(player && { id_name: player.id_name }),
      ...(player && plan.players.isNew(player) && { is_new: true }),
      ...(candidates.length > 0 && { candidates: candidates.map(({ id_name }) => id_name) }),
    };
  });
  // The tour's own list has some players twice.
  const best = new Map(
    settled
      .toSorted((a, b) => a.rank - b.rank)
      .reverse()
      .map((it) => [it.id_name, it]),
  );
  const isKept = (read: ReadRank): boolean => !read.id_name || best.get(read.id_name) === read;
  const doubles = settled.filter((read) => !isKept(read));
  const moved = doubles.filter(({ id_name, rank }) => best.get(id_name)?.rank !== rank);
  const [first, second] = moved;
  if (first && second && moved.length > rows.length * MAX_SHARE_OF_DOUBLES) {
    const question = `${first.name} and others have two ranks, so this may be two lists, each needing its date above it. As it stands, each player keeps the better rank.`;
    plan.questions.confirm({ line: first.line, kind: 'ranked_twice', scope: 'file', question });
  }
  for (const { line, name, id_name } of doubles) {
    const better = best.get(id_name);
    const message = `${name} is ranked ${better?.rank} on line ${better?.line}, so this row was left out.`;
    plan.notes.push({ line, message });
  }
  const kept = settled.filter(isKept);
  const restart = startOfSecondList(kept);
  if (restart) {
    const question = `The ranks start again at ${restart.name}, so this may be two lists, each needing its draw or date above it. As it stands, they are saved as one.`;
    plan.questions.confirm({ line: restart.line, kind: 'two_lists', scope: 'file', question });
  }
  return kept;
}

/** Sites print a list in pages, so a stored row goes only if another takes its rank without being level with it. */
function merged(stored: RankedPlayer[], incoming: RankedPlayer[]): RankedPlayer[] {
  const byId = new Map(incoming.map((entry) => [entry.id_name, entry]));
  const byRank = new Map(incoming.map((entry) => [entry.rank, entry]));
  const [first] = incoming;
  // A tie may end one page and begin the next.
  const level = stored.filter(
    ({ rank, points }) => rank > 1 && rank === first?.rank && points === first.points,
  );
  const isTieRunningOn = level.some(
    (entry) =>
      entry.id_name === first?.id_name || (entry.points !== undefined && entry === stored.at(-1)),
  );
  const kept = stored.flatMap((entry) => {
    const [own, taker] = [byId.get(entry.id_name), byRank.get(entry.rank)];
    if (own) return own.rank === entry.rank ? { ...entry, ...own } : own;
    return !taker || (taker === first && isTieRunningOn) ? entry : [];
  });
  const had = new Set(stored.map(({ id_name }) => id_name));
  return [...kept, ...incoming.filter(({ id_name }) => !had.has(id_name))];
}

function standing(entry: RankedPlayer | undefined): string {
  if (!entry) return '';
  return `No. ${entry.rank}${entry.points === undefined ? '' : `, ${figure(entry.points)} points`}`;
}

function saveList(
  address: RankingAddress,
  rows: ReadRank[],
  { plan: { store, players: directory }, report }: Importing,
): void {
  const incoming = rows.flatMap(({ id_name, rank, points }): RankedPlayer[] =>
    id_name ? [{ id_name, rank, ...(points !== undefined && { points }) }] : [],
  );
  if (incoming.length === 0) return;
  const stored = store.rankings.get(address)?.entries ?? [];
  const entries = merged(stored, incoming);
  const [title, line = 1] = [capitalised(listTitle(address)), rows[0]?.line];
  if (entries.length > LIMITS.playersPerRanking) {
    const message = `A list may have at most ${figure(LIMITS.playersPerRanking)} players. Leave out the lowest.`;
    throw refusal([{ line, message }]);
  }
  saveRanking(store, { ...address, entries });

  const before = new Map(stored.map((entry) => [entry.id_name, standing(entry)]));
  const after = new Map(entries.map((entry) => [entry.id_name, standing(entry)]));
  for (const { id_name } of incoming) {
    if (!before.has(id_name)) report.added++;
    else report[before.get(id_name) === after.get(id_name) ? 'unchanged' : 'updated']++;
  }
  if (stored.length === 0) {
    const added = (report.changes.new_rankings ??= { count: 0, first: [] });
    return noteChange(added, { title: `${title}: ${counted(entries.length, 'player')}`, line });
  }
  const differences = [...new Set([...after.keys(), ...before.keys()])]
    .map((id): Difference => ({
      label: directory.get(id)?.name ?? id,
      old: before.get(id) ?? '',
      new: after.get(id) ?? '',
    }))
    .filter((each) => each.old !== each.new)
    .slice(0, MAX_LISTED_CHANGES);
  if (differences.length > 0) noteChange(report.changes.updates, { title, line, differences });
}

/** Saves each list among the rows, with its new players. Call it inside a transaction. */
export function applyRankings(plan: Plan, rows: IncomingRank[]): ImportReport {
  const directory = plan.players;
  const placed = [...Map.groupBy(rows, ({ draw, date }) => `${date} ${draw}`).values()].flatMap(
    (list) => {
      const draw = drawOf(list, directory);
      return list.map((row) => ({ ...row, draw }));
    },
  );
  const lists = [...Map.groupBy(placed, listKey).values()];
  const importing = { plan, players: new RankedPlayers(plan, lists), report: emptyReport() };
  const rankings = lists.flatMap((list): ReadRanking[] => {
    if (!list[0]) return [];
    const address = { draw: list[0].draw, date: list[0].date };
    const read = settleList(list, address.draw, importing);
    saveList(address, read, importing);
    const shown = rows.length > MAX_ROWS_SHOWN ? read.filter((it) => it.candidates) : read;
    return [{ ...address, size: read.length, rows: shown }];
  });
  directory.saveCountries();
  return { ...importing.report, rankings };
}
