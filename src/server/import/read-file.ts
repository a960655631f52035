import { readColumns } from './columns.ts';
import { readMatchRow, type MatchRow } from './match-row.ts';
import type { ImportOptions } from './options.ts';
import { forEveryRow, Row } from './row.ts';
import { tableKind } from './table-kind.ts';
import { readTable } from './table.ts';
import { readTournamentRow, type TournamentRow } from './tournament-row.ts';

export type TypedRows =
  { kind: 'matches'; rows: MatchRow[] } | { kind: 'tournaments'; rows: TournamentRow[] };

/** Everything that can be learnt from a file without looking at the archive. */
export function readFile(bytes: Uint8Array, options: ImportOptions): TypedRows {
  const { header, rows } = readTable(bytes);
  const columns = readColumns(header);
  const kind = tableKind(columns, header);
  const readAll = <Typed>(read: (row: Row, options: ImportOptions) => Typed): Typed[] =>
    forEveryRow(rows, (line) => read(new Row(line, header, columns), options));
  return kind === 'matches'
    ? { kind, rows: readAll(readMatchRow) }
    : { kind, rows: readAll(readTournamentRow) };
}
