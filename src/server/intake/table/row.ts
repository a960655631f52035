import { stripVTControlCharacters } from 'node:util';
import { headingOf, MATCH_MARKDOWN } from '../../../api/fields/match.ts';
import { cleanText } from '../../../api/fields/values.ts';
import type { Doubt } from '../rows/incoming.ts';
import { missing, RowFault } from '../rows/refusal.ts';
import type { CellReader } from './cells.ts';
import type { Column } from './column-names.ts';
import type { Columns, TableLine } from './columns.ts';
import type { PlainCells } from './dates.ts';
import { describeError, isErrorCell, NOT_FOUND } from './error-cells.ts';

export interface Layout {
  header: TableLine;
  columns: Columns;
  /** The positions that some row has been asked for. */
  used: Set<number>;
}

const ODD_SPACES = /[\xA0\u2000-\u200A\u202F]/g;
const UNSEEN = /[\xAD\u200B\u200E\u200F\u2060\uFEFF]/g;
const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ]/g;

export function plainly(cell: string): string {
  if (!/[^ -~]/.test(cell)) return cell;
  return stripVTControlCharacters(cell)
    .replace(ODD_SPACES, ' ')
    .replace(UNSEEN, '')
    .replace(FULL_WIDTH, (sign) => sign.normalize('NFKC'));
}

const MARKDOWN = new Set<Column>([...MATCH_MARKDOWN.map(headingOf), 'summary_continued']);
const MAX_QUOTED_LENGTH = 80;
const LEFT_EMPTY = 'The row was read without it.';

/** A row that stands for no match, such as a bye. It is reported, and refuses nothing. */
export class RowLeftOut extends Error {}

/** A row's cells by column. An empty or absent cell reads as undefined. */
export class Row {
  readonly line: number;
  /** What the report says of a row that is read all the same. */
  readonly notes = new Set<string>();
  readonly doubts: Doubt[] = [];
  readonly #cells: string[];
  readonly #layout: Layout;
  readonly #plain: PlainCells;

  constructor({ line, cells }: TableLine, layout: Layout, plain: PlainCells) {
    const { header } = layout;
    if (cells.slice(header.cells.length).some((cell) => cell.trim())) {
      throw new RowFault(
        `Expected ${header.cells.length} cells, as in the header, but found ${cells.length}. ` +
          'Put quotes round any cell that holds a comma, such as a score.',
      );
    }
    this.line = line;
    this.#cells = cells;
    this.#layout = layout;
    this.#plain = plain;
  }

  doubt(question: string, kind?: string): void {
    this.doubts.push({ line: this.line, kind, question });
  }

  hasColumn(column: Column): boolean {
    return this.#layout.columns.has(column);
  }

  /** Whether our own export wrote it, so that it holds what was stored. */
  get isExported(): boolean {
    return this.hasColumn('export_details');
  }

  get utcOffset(): string | undefined {
    return this.#plain.utcOffset;
  }

  /** The cells under headings that mean nothing to us. */
  get strayCells(): string[] {
    const known = [...this.#layout.columns.values()];
    return this.#cells.filter((_, position) => !known.includes(position));
  }

  /** The column as the file heads it. */
  heading(column: Column): string {
    const { header, columns } = this.#layout;
    return header.cells[columns.get(column) ?? -1] ?? column.replaceAll('_', ' ');
  }

  /** The cell as it is written; empty if there is none. */
  text(column: Column): string {
    const position = this.#layout.columns.get(column) ?? -1;
    this.#layout.used.add(position);
    const cell = this.#plain[column] ?? (position < 0 ? undefined : this.#cells[position]);
    if (!cell) return '';
    // Markdown's spacing is its author's.
    return cleanText(MARKDOWN.has(column) ? stripVTControlCharacters(cell) : plainly(cell)).trim();
  }

  optional<Value>(column: Column, reader: CellReader<Value>): Value | undefined {
    const value = this.#read(column, reader);
    if (value === null) throw new RowFault(this.#unexpected(column, reader));
    return value;
  }

  required<Value>(column: Column, reader: CellReader<Value>): Value {
    const value = this.optional(column, reader);
    if (value !== undefined) return value;
    if (this.text(column) !== NOT_FOUND) missing(this.heading(column));
    throw new RowFault(describeError(this.heading(column), NOT_FOUND));
  }

  /** For a detail that the row can do without: what can't be read is a doubt, and left empty. */
  dispensable<Value>(column: Column, reader: CellReader<Value>): Value | undefined {
    const value = this.#read(column, reader);
    if (value === null)
      this.doubt(`${this.#unexpected(column, reader)} As it stands, the cell is left out.`);
    return value ?? undefined;
  }

  #read<Value>(column: Column, reader: CellReader<Value>): Value | null | undefined {
    const text = this.text(column);
    if (!text) return undefined;
    if (!isErrorCell(text)) return reader.read(text);
    const error = describeError(this.heading(column), text);
    if (text !== NOT_FOUND) throw new RowFault(error);
    this.notes.add(`${error} ${LEFT_EMPTY}`);
    return undefined;
  }

  #unexpected(column: Column, { expected }: CellReader<unknown>): string {
    const text = this.text(column);
    const shown = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
    return `${this.heading(column)}: expected ${expected}, but found "${shown}".`;
  }
}
