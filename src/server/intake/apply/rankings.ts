import type {
  Difference,
  ImportOptions,
  ImportReport,
  ReadRank,
  ReadRanking,
} from '../../../api/records/import.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import type { RankingAddress, RankedPlayer } from '../../../api/records/ranking.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { listKey, listTitle } from '../../../squash/tour/rankings/index.ts';
import { capitalised, counted } from '../../../squash/text/wording.ts';
import type { Store } from '../../db/store.ts';
import { saveRanking } from '../../rankings/save.ts';
import type { IncomingRank } from '../ranking/read-rankings.ts';
import { bestIn, otherDraw, PlayerDirectory } from '../resolve/players.ts';
import { forEveryRow, refusal, RowFault } from '../rows/refusal.ts';
import { emptyReport, MAX_LISTED_CHANGES, noteChange } from './report.ts';

/** Past this many rows a report gives only those in doubt, as nobody reads through years of lists. */
const MAX_ROWS_SHOWN = 2_000;

interface Importing {
  store: Store;
  directory: PlayerDirectory;
  chosen: Record<string, string>;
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

/** Namesakes that the country does not tell apart have no player until one is chosen. */
function settle(
  row: IncomingRank,
  draw: DrawName,
  { directory, chosen, report }: Importing,
): ReadRank {
  const { line, rank, name, points, country } = row;
  checkFigures(row);
  const read = {
    line,
    rank,
    name,
    ...(points !== undefined && { points }),
    ...(country && { country }),
  };
  const ids = (players: PlayerRecord[]): string[] => players.map(({ id_name }) => id_name);
  const named = directory.named(name, draw);
  const [fitting, rival] = named.filter((it) => country && it.country === country);
  const picked = Object.hasOwn(chosen, name) ? directory.get(chosen[name] ?? '') : undefined;
  const known = picked ?? (named.length === 1 ? named[0] : rival ? undefined : fitting);
  if (!known && named.length > 1) {
    const message = `"${name}" fits more than one player, so this row is left out until you choose one.`;
    report.problems.push({ line, message });
    return { ...read, candidates: ids(named) };
  }
  const alike = known
    ? []
    : bestIn(draw, directory.lookalikes(name, draw)).map(({ player }) => player);
  const candidates = ids(alike.filter((it) => !directory.isNew(it)));
  const player = known ?? directory.findOrAdd(name, draw, country);
  for (const message of directory.takeDoubts()) report.problems.push({ line, message });
  directory.noteCountry(player, country, row.date);
  return {
    ...read,
    id_name: player.id_name,
    ...(directory.isNew(player) && { is_new: true }),
    ...(candidates.length > 0 && { candidates }),
  };
}

function settleList(rows: IncomingRank[], draw: DrawName, importing: Importing): ReadRank[] {
  const seen = new Map<string, ReadRank>();
  const settled = forEveryRow(rows, (row) => {
    const read = settle(row, draw, importing);
    const earlier = seen.get(read.id_name ?? '');
    if (read.id_name && !earlier) seen.set(read.id_name, read);
    if (!earlier) return [read];
    if (earlier.rank !== read.rank) {
      throw new RowFault(
        `${row.name} is ranked ${read.rank} here, and ${earlier.rank} on line ${earlier.line}. Take one out, or tell the two names apart.`,
      );
    }
    const message = `This repeats line ${earlier.line}, and was left out.`;
    importing.report.problems.push({ line: row.line, message });
    return [];
  }).flat();
  // Two near names in one list are two people.
  return settled.map(({ candidates = [], ...read }) => {
    const free = candidates.filter((id) => !read.id_name || !seen.has(id));
    return free.length > 0 ? { ...read, candidates: free } : read;
  });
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
  { store, directory, report }: Importing,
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
export function applyRankings(
  store: Store,
  rows: IncomingRank[],
  { players = {} }: ImportOptions,
): ImportReport {
  const directory = new PlayerDirectory(store);
  const importing = { store, directory, chosen: players, report: emptyReport() };
  const placed = [...Map.groupBy(rows, ({ draw, date }) => `${date} ${draw}`).values()].flatMap(
    (list) => {
      const draw = drawOf(list, directory);
      return list.map((row) => ({ ...row, draw }));
    },
  );
  const rankings = [...Map.groupBy(placed, listKey).values()].flatMap((list): ReadRanking[] => {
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
