import type { NameWith } from '../../api/fields/field.ts';
import { MATCH_FIELDS } from '../../api/fields/match.ts';
import type { MatchRecord, PickLogRecord } from '../../api/records/match.ts';
import { dateParts } from '../../api/rules/record-rules.ts';
import { previewPath } from '../../site/page-urls.ts';
import { layoutOf } from '../db/columns.ts';

type Table = typeof MATCH_FIELDS;
type StoredName = Exclude<keyof Table, NameWith<Table, 'derived'>>;

/** What a save gives of a match. Its date is stored as a day and a time, either perhaps unknown. */
export type MatchFields = Pick<MatchRecord, StoredName | 'date_time' | 'date_known'>;

type CellOf<Name extends StoredName> =
  | (Table[Name] extends { nullIfBlank: true } ? null : never)
  | (Table[Name] extends { storedAs: infer Form }
      ? { json: string | null; flag: number }[Form & ('json' | 'flag')]
      : MatchRecord[Name]);

export type Columns = {
  [
    Name in StoredName as Table[Name] extends { column: infer Column extends string }
      ? Column
      : Name
  ]: CellOf<Name>;
} & { day: string | null; time: string | null };

/** A match's own columns, with those that a read joins from its players and its tournament. */
export type JoinedColumns = Columns &
  Pick<MatchRecord, 'id' | 'version' | 'name_one' | 'name_two'> & { end_date: string };

/** The time that a record shows when none is known. */
export const NO_TIME = '00:00:00';

const LAYOUT = layoutOf<MatchRecord>(MATCH_FIELDS, ['day', 'time']);
export const MATCH_COLUMNS = LAYOUT.columns as (keyof Columns)[];

/** A log as it is stored. Its `frozen_at` is derived when it is read. */
export const storedLog = (log: PickLogRecord): string =>
  JSON.stringify({ ...log, frozen_at: undefined });

export function toColumns(match: MatchFields): Columns {
  const { day, exactTime } = dateParts(match);
  const pick_log = match.pick_log && storedLog(match.pick_log);
  return Object.assign(LAYOUT.toRow(match) as Columns, { day, time: exactTime, pick_log });
}

export function toMatchRecord(row: JoinedColumns): MatchRecord {
  const match = LAYOUT.toRecord(row);
  const day = row.day ?? row.end_date;
  match.date_time = `${day} ${row.time ?? NO_TIME}`;
  match.date_known = row.day === null ? 'event' : row.time === null ? 'day' : 'time';
  match.summaryExists = match.summary && !match.draft ? 1 : 0;
  if (match.pick_log) match.pick_log.frozen_at = match.pick_log.result_at;
  match.url = previewPath({
    id: match.id,
    tournamentId: match.tourn_id,
    day,
    oneId: match.id_name_one,
    twoId: match.id_name_two,
  });
  return match;
}
