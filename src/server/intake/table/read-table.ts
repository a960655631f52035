import type { ImportOptions, ImportProblem } from '../../../api/records/import.ts';
import type { Plan } from '../plan/plan.ts';
import type {
  Doubt,
  ExportedArticle,
  ExportedDraws,
  ExportedRanking,
  IncomingMatch,
  IncomingPlayer,
  IncomingTournament,
} from '../rows/incoming.ts';
import { tryEveryRow } from '../rows/refusal.ts';
import { readColumns } from './columns.ts';
import { settleByContent } from './column-contents.ts';
import { plainDates } from './dates.ts';
import { kindOf, unknownHeader } from './header.ts';
import { readMatchlessRow, readMatchRow } from './match-row.ts';
import { readPlayerRow } from './player-row.ts';
import { Row, RowLeftOut } from './row.ts';
import type { Table } from './table.ts';
import { readTournamentRow } from './tournament-row.ts';

export type TableRows =
  | {
      kind: 'matches';
      rows: IncomingMatch[];
      draws: ExportedDraws[];
      lists: ExportedRanking[];
      articles: ExportedArticle[];
    }
  | { kind: 'players'; rows: IncomingPlayer[] }
  | { kind: 'tournaments'; rows: IncomingTournament[] };

export type TableReading = TableRows & {
  /** The rows that could not be read. */
  faults: ImportProblem[];
  notes: ImportProblem[];
  doubts: Doubt[];
  unused: string[];
};

function unusedColumns({ header, rows }: Table, used: ReadonlySet<number>): string[] {
  return header.cells.flatMap((name, at) => {
    if (used.has(at)) return [];
    if (name) return name;
    return rows.some(({ cells }) => cells[at]?.trim()) ? `Column ${at + 1} (no heading)` : [];
  });
}

export function readTable(table: Table, plan: Plan): TableReading {
  const { options } = plan;
  const { header, rows } = table;
  const columns = settleByContent(readColumns(header), table);
  const kind = kindOf([...columns.keys()]);
  if (!kind) throw unknownHeader(header);
  const datesOf = plainDates(rows, columns, plan);
  const notes = [...table.notes];
  const doubts: Doubt[] = [];
  const layout = { header, columns, used: new Set<number>() };

  function readAll<Typed>(
    read: (row: Row, options: ImportOptions) => Typed,
  ): { rows: Typed[] } & Omit<TableReading, keyof TableRows> {
    const { done, faults } = tryEveryRow(rows, (line) => {
      const row = new Row(line, layout, datesOf(line));
      try {
        const typed = read(row, options);
        for (const message of row.notes) notes.push({ line: row.line, message });
        doubts.push(...row.doubts);
        return [typed];
      } catch (error) {
        if (!(error instanceof RowLeftOut)) throw error;
        notes.push({ line: row.line, message: error.message });
        plan.hasMatchlessRows = true;
        return [];
      }
    });
    const kept = done.flat();
    const unused = unusedColumns(table, kept.length > 0 ? layout.used : new Set(columns.values()));
    return { rows: kept, faults, notes, doubts, unused };
  }

  if (kind === 'matches') {
    const read = readAll((row) => readMatchlessRow(row) ?? readMatchRow(row, options));
    return {
      kind,
      ...read,
      rows: read.rows.filter((row) => 'entrants' in row),
      draws: read.rows.filter((row) => 'details' in row && 'tournament' in row),
      lists: read.rows.filter((row) => 'details' in row && 'part' in row),
      articles: read.rows.filter((row) => 'article' in row),
    };
  }
  return kind === 'players'
    ? { kind, ...readAll(readPlayerRow) }
    : { kind, ...readAll(readTournamentRow) };
}
