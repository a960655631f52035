import type { Column, Columns } from './columns.ts';
import { refusal } from './refusal.ts';
import type { TableLine } from './table.ts';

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
