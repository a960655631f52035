import { refusal } from './refusal.ts';
import type { TableLine } from './table.ts';

/** Each column that import reads, with its other names. */
const OTHER_NAMES = {
  tournament: ['event', 'tournament_name'],
  tourn_id: ['tournament_id'],
  city: [],
  country: [],
  time_zone: [],
  draw_size: ['format', 'tFormat'],
  start_date: [],
  end_date: [],
  best_of: ['best_of_note'],
  groups: ['groups_note'],
  draw: [],
  round: ['rndName'],
  date: [],
  time: [],
  court: [],
  winner: [],
  winner_seed: [],
  winner_country: [],
  loser: [],
  loser_seed: [],
  loser_country: [],
  player_one: ['name_one'],
  seed_one: [],
  country_one: [],
  player_two: ['name_two'],
  seed_two: [],
  country_two: [],
  score: [],
  minutes: [],
  status: [],
  prediction: ['pick', 'predictionString'],
  summary: ['write_up'],
  name: ['player', 'player_name', 'full_name'],
  gender: ['sex'],
  aliases: ['alias', 'other_names'],
  id_name: [],
  source_url: ['source'],
} satisfies Record<string, string[]>;

export type Column = keyof typeof OTHER_NAMES;

/** Where each column stands in a row. */
export type Columns = ReadonlyMap<Column, number>;

function headerKey(header: string): string {
  return header.toLowerCase().replace(/[\s_-]/g, '');
}

const COLUMN_BY_HEADER = new Map(
  Object.entries(OTHER_NAMES).flatMap(([column, others]) =>
    [column, ...others].map((name) => [headerKey(name), column as Column] as const),
  ),
);

export function columnsAmong(headers: string[]): Column[] {
  return headers.flatMap((header) => COLUMN_BY_HEADER.get(headerKey(header)) ?? []);
}

export function readColumns({ line, cells }: TableLine): Columns {
  const columns = new Map<Column, number>();
  cells.forEach((header, position) => {
    const column = COLUMN_BY_HEADER.get(headerKey(header));
    if (!column) return;
    if (columns.has(column)) {
      throw refusal([{ line, message: `Two columns stand for ${column}. Remove or rename one.` }]);
    }
    columns.set(column, position);
  });
  return columns;
}
