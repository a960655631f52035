import { ApiError } from '../../api/errors.ts';
import type { ImportProblem } from '../../api/import-report.ts';
import { cleanText } from '../../api/inputs/fields.ts';
import type { CellReader } from './cells.ts';
import type { Column, Columns } from './columns.ts';
import { refusal } from './refusal.ts';
import type { TableLine } from './table.ts';

/** Why one row can't be imported. Whoever walks the rows adds the line. */
export class RowFault extends Error {}

/** Does the work for every row, so that one refusal can name all the rows at fault. */
export function forEveryRow<Item extends { line: number }, Done>(
  rows: readonly Item[],
  work: (row: Item) => Done,
): Done[] {
  const done: Done[] = [];
  const problems: ImportProblem[] = [];
  for (const row of rows) {
    try {
      done.push(work(row));
    } catch (error) {
      if (!(error instanceof RowFault || error instanceof ApiError)) throw error;
      problems.push({ line: row.line, message: error.message });
    }
  }
  if (problems.length > 0) throw refusal(problems);
  return done;
}

const MAX_QUOTED_LENGTH = 80;

/** A row's cells by column. An empty or absent cell reads as undefined. */
export class Row {
  readonly line: number;
  readonly #cells: string[];
  readonly #columns: Columns;

  constructor({ line, cells }: TableLine, header: TableLine, columns: Columns) {
    if (cells.slice(header.cells.length).some((cell) => cell.trim())) {
      throw new RowFault(
        `Expected ${header.cells.length} cells, as in the header; received ${cells.length}. ` +
          'Put quotes round any cell that holds a comma, such as a score.',
      );
    }
    this.line = line;
    this.#cells = cells;
    this.#columns = columns;
  }

  hasColumn(column: Column): boolean {
    return this.#columns.has(column);
  }

  optional<Value>(column: Column, reader: CellReader<Value>): Value | undefined {
    const position = this.#columns.get(column);
    if (position === undefined) return undefined;
    const text = cleanText(this.#cells[position] ?? '').trim();
    if (!text) return undefined;
    const value = reader.read(text);
    if (value !== null) return value;
    const shown = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
    throw new RowFault(`${column}: expected ${reader.expected}; received "${shown}".`);
  }

  required<Value>(column: Column, reader: CellReader<Value>): Value {
    return this.optional(column, reader) ?? missing(column);
  }
}

export function missing(column: Column, advice = 'Fill it in.'): never {
  throw new RowFault(`${column} is missing. ${advice}`);
}
