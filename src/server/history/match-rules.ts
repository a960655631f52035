import { namesWith } from '../../api/fields/field.ts';
import { MATCH_FIELDS, matchField } from '../../api/fields/match.ts';
import type { PickLogRecord } from '../../api/records/match.ts';
import { columnOf } from '../db/columns.ts';
import type { Store } from '../db/store.ts';
import { MATCH_COLUMNS, type Columns } from '../matches/columns.ts';
import { earlierLogWithCounted } from '../matches/withdrawn-picks.ts';
import { differences, parsed, revert, type Reverted, type Versions } from './revert.ts';
import type { Row } from './rows.ts';

const IDENTITY = ['tourn_id', 'draw', 'round', 'id_name_one', 'id_name_two'];
export const MATCH_GROUPS = [
  ['day', 'time'],
  ...namesWith(MATCH_FIELDS, 'goesWith').map((name) =>
    [MATCH_FIELDS[name].goesWith, name].map((each) => columnOf(each, matchField(each))),
  ),
];
/** The server writes the pick's log by itself, and a deleted match is not wanted. */
export const NO_EDIT_OF_MATCH = ['pick_log', 'deleted_at'];

/** Forecasts tell what readers saw, so they outlast an undo. */
function withForecastsOf(present: Row, row: Row): Row {
  const [log, now] = [row, present].map((each) =>
    parsed<PickLogRecord | null>(each.pick_log, null),
  );
  if (!log || !now) return row;
  return { ...row, pick_log: JSON.stringify({ ...log, forecasts: now.forecasts }) };
}

/** Undefined if no part of the match can go back. */
export function revertMatch(
  store: Store,
  versions: Versions,
  groups?: string[][],
): Reverted | undefined {
  const { earlier, later, present } = versions;
  const edits = differences(later, present);
  if (edits.length === 0 && IDENTITY.some((column) => earlier[column] !== later[column])) {
    return { row: earlier, isWhole: true };
  }
  const { row, isWhole } = revert(
    { ...versions, earlier: { ...earlier, pick_log: later.pick_log } },
    groups,
  );
  // A result, a pick or a seed means nothing beside other players, or with their sides swapped.
  const isRecast = IDENTITY.some((column) => earlier[column] !== present[column]);
  const isEdited = edits.some((column) => !NO_EDIT_OF_MATCH.includes(column));
  if (isRecast && isEdited && differences(earlier, later).length > 0) return undefined;
  // The log tells of the pick and the result, so it goes back only with them.
  const [before, after] = [withForecastsOf(present, earlier), withForecastsOf(present, later)];
  const isLogged = differences(before, after).includes('pick_log');
  if (isWhole && isLogged && !differences(after, present).includes('pick_log')) {
    const log = (before.pick_log as string | undefined) ?? null;
    row.pick_log = earlierLogWithCounted(store, Number(row.id), log);
  }
  return { row, isWhole };
}

export function putMatch(store: Store, row: Row, present?: Row): void {
  const { matches, rows } = store;
  const id = Number(row.id);
  if (present && !present.deleted_at) {
    const columns = MATCH_COLUMNS.map((column) => [column, row[column] ?? null]);
    matches.updateColumns(id, Object.fromEntries(columns) as Columns);
    if (row.deleted_at) matches.moveToTrash(id, String(row.deleted_at));
    return;
  }
  // It comes back by way of the trash, which tells the pages. A twin is refused before that.
  rows.put('matches', row);
  const match = matches.get(id);
  if (!match) return;
  rows.put('matches', { ...row, deleted_at: store.now() });
  matches.restore(match);
}

export function matchTitle({ players, tournaments }: Store, row: Row): string {
  const pair = [row.id_name_one, row.id_name_two].map((id) => players.get(String(id))?.name);
  return `${pair.join(' v ')}, ${row.round}, ${tournaments.get(Number(row.tourn_id))?.name}`;
}
