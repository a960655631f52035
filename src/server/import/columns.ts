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

export type TableKind = 'matches' | 'tournaments';

/** A header with any of these belongs to matches, even if it lacks the rest. */
const MATCH_COLUMNS: Column[] = ['winner', 'loser', 'player_one', 'player_two', 'round', 'score'];

export function tableKind(columns: Columns, header: TableLine): TableKind {
  const has = (...names: Column[]): boolean => names.every((name) => columns.has(name));
  if (has('winner', 'loser') || has('player_one', 'player_two')) return 'matches';
  if (has('tournament', 'end_date') && !MATCH_COLUMNS.some((name) => has(name))) {
    return 'tournaments';
  }
  const message =
    'Expected a comma-separated header with the columns winner and loser (results), ' +
    'player_one and player_two (fixtures), or tournament and end_date (tournaments), ' +
    'or pasted lines such as "Ann One bt Bea Two 11-4, 11-6, 11-8"; ' +
    `received "${header.cells.join(',').slice(0, 200)}".`;
  throw refusal([{ line: header.line, message }]);
}
