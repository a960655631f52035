import { dateParts } from '../../api/rules/record-rules.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import { previewPath } from '../../site/page-urls.ts';

/** What is stored of a match; the rest of its record is derived. */
export type MatchFields = Omit<
  MatchRecord,
  'id' | 'version' | 'name_one' | 'name_two' | 'summaryExists' | 'url'
>;

type Converted =
  | 'rndName'
  | 'date_time'
  | 'date_known'
  | 'predictionString'
  | 'pick'
  | 'pick_log'
  | 'headline'
  | 'draft'
  | 'from_draw'
  | 'result';

export type Columns = Omit<MatchFields, Converted> & {
  round: string;
  day: string | null;
  time: string | null;
  prediction: string;
  pick: string | null;
  pick_log: string | null;
  headline: string | null;
  draft: number;
  from_draw: 1 | null;
  result: string | null;
};

/** A match's own columns, with those that a read joins from its players and its tournament. */
export type JoinedColumns = Columns &
  Pick<MatchRecord, 'id' | 'version' | 'name_one' | 'name_two'> & { end_date: string };

/** The time that a record shows when none is known. */
export const NO_TIME = '00:00:00';

/** A new field of the record is a column of the same name, and does not compile until it is here. */
const COLUMN_VALUES: { [Column in keyof Columns]-?: (match: MatchFields) => Columns[Column] } = {
  tourn_id: (match) => match.tourn_id,
  draw: (match) => match.draw,
  round: (match) => match.rndName,
  id_name_one: (match) => match.id_name_one,
  id_name_two: (match) => match.id_name_two,
  seed_one: (match) => match.seed_one,
  seed_two: (match) => match.seed_two,
  rank_one: (match) => match.rank_one,
  rank_two: (match) => match.rank_two,
  country_one: (match) => match.country_one,
  country_two: (match) => match.country_two,
  day: (match) => dateParts(match).day,
  time: (match) => dateParts(match).exactTime,
  schedule: (match) => match.schedule,
  court: (match) => match.court,
  prediction: (match) => match.predictionString,
  pick: (match) => match.pick && JSON.stringify(match.pick),
  headline: (match) => match.headline || null,
  summary: (match) => match.summary,
  written_at: (match) => match.written_at,
  draft: (match) => Number(match.draft),
  publish_at: (match) => match.publish_at,
  from_draw: (match) => (match.from_draw ? 1 : null),
  result: (match) => match.result && JSON.stringify(match.result),
  source_url: (match) => match.source_url,
  pick_log: (match) => match.pick_log && JSON.stringify(match.pick_log),
};

export const MATCH_COLUMNS = Object.keys(COLUMN_VALUES) as (keyof Columns)[];

/** Copying an object of the final shape is far quicker than growing one key by key. */
const BLANK: Record<string, unknown> = { ...COLUMN_VALUES };

export function toColumns(match: MatchFields): Columns {
  const columns = { ...BLANK };
  for (const column of MATCH_COLUMNS) columns[column] = COLUMN_VALUES[column](match);
  return columns as Columns;
}

function dateKnown({ day, time }: JoinedColumns): MatchRecord['date_known'] {
  if (day === null) return 'event';
  return time === null ? 'day' : 'time';
}

export function toMatchRecord(row: JoinedColumns): MatchRecord {
  const day = row.day ?? row.end_date;
  return {
    id: row.id,
    tourn_id: row.tourn_id,
    draw: row.draw,
    rndName: row.round,
    id_name_one: row.id_name_one,
    id_name_two: row.id_name_two,
    name_one: row.name_one,
    name_two: row.name_two,
    seed_one: row.seed_one,
    seed_two: row.seed_two,
    rank_one: row.rank_one,
    rank_two: row.rank_two,
    country_one: row.country_one,
    country_two: row.country_two,
    date_time: `${day} ${row.time ?? NO_TIME}`,
    date_known: dateKnown(row),
    schedule: row.schedule,
    court: row.court,
    predictionString: row.prediction,
    pick: JSON.parse(row.pick ?? 'null') as MatchRecord['pick'],
    pick_log: JSON.parse(row.pick_log ?? 'null') as MatchRecord['pick_log'],
    headline: row.headline ?? '',
    summary: row.summary,
    summaryExists: row.summary && !row.draft ? 1 : 0,
    written_at: row.written_at,
    draft: Boolean(row.draft),
    publish_at: row.publish_at,
    from_draw: Boolean(row.from_draw),
    result: JSON.parse(row.result ?? 'null') as MatchRecord['result'],
    source_url: row.source_url,
    version: row.version,
    url: previewPath({
      id: row.id,
      tournamentId: row.tourn_id,
      day,
      oneId: row.id_name_one,
      twoId: row.id_name_two,
    }),
  };
}
