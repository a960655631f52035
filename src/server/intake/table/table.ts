import type { ImportProblem } from '../../../api/records/import.ts';
import { LIMITS } from '../../../api/limits.ts';
import { refusal, tooManyRows } from '../rows/refusal.ts';
import { columnsAmong, type TableLine } from './columns.ts';
import { findHeader, splitText } from './delimited.ts';
import { isErrorCell } from './error-cells.ts';
import { kindOf, likeliestHeader, MAX_LINES_ABOVE_HEADER, unknownHeader } from './header.ts';
import type { Sheet } from './workbook.ts';

const RULE = /^[\s|:+=_─-]*$/;
const TOTAL = /^(grand |sub-?)?(totals?|sum|count|average|mean)( rows| matches)?:?$/i;
const NOTE =
  /^([#*†]|\(?\d+ (rows|matches|records)|(totals?|notes?|sources?|exported|generated|printed|updated)\b)/i;
const MAX_CELLS_OF_NOTE = 3;

const filledCells = ({ cells }: TableLine): string[] =>
  cells.map((cell) => cell.trim()).filter(Boolean);

function isFootnote(row: TableLine, header: TableLine): boolean {
  const filled = filledCells(row);
  const [first = ''] = filled;
  if (TOTAL.test(first) || filled.every(isErrorCell)) return true;
  const isNarrow = filledCells(header).length <= MAX_CELLS_OF_NOTE + 1;
  if (filled.length === 1) return !isNarrow || NOTE.test(first);
  return !isNarrow && filled.length <= MAX_CELLS_OF_NOTE && NOTE.test(first);
}

/** Tells the rows under a header from what else people put there. Notes and totals are reported. */
function bodyOf(
  header: TableLine,
  below: TableLine[],
): { rows: TableLine[]; notes: ImportProblem[] } {
  const headings = header.cells.map((cell) => cell.trim().toLowerCase());
  const known = new Set(headings.filter((heading) => columnsAmong([heading]).length > 0));
  const isHeader = ({ line, cells }: TableLine): boolean => {
    const filled = cells.filter((cell) => known.has(cell.trim().toLowerCase()));
    if (filled.length < known.size) return false;
    if (headings.every((heading, at) => heading === (cells[at] ?? '').trim().toLowerCase()))
      return true;
    throw refusal([
      { line, message: 'A second header has other columns. Import each table by itself.' },
    ]);
  };
  const lines = below.filter(
    (row) => !row.cells.every((cell) => RULE.test(cell)) && !isHeader(row),
  );
  const end = lines.findLastIndex((row) => !isFootnote(row, header)) + 1;
  const rows: TableLine[] = [];
  const notes: ImportProblem[] = [];
  for (const [index, row] of lines.entries()) {
    const first = row.cells[0]?.trim() ?? '';
    const isAside = (first.startsWith('#') || TOTAL.test(first)) && isFootnote(row, header);
    if (index < end && !isAside) {
      rows.push(row);
      continue;
    }
    const text = filledCells(row).join(' ').slice(0, 80);
    notes.push({
      line: row.line,
      message: `"${text}" was read as a note or a total, and left out.`,
    });
  }
  return { rows, notes };
}

export interface Table {
  header: TableLine;
  rows: TableLine[];
  /** What the file holds besides, and was left out. */
  notes: ImportProblem[];
}

function noHeader(first: TableLine | undefined): Error {
  if (first) return unknownHeader(first);
  return refusal([{ line: 1, message: 'The file is empty. Expected a header and rows.' }]);
}

function tableOf([top, ...below]: TableLine[]): Table {
  if (!top) throw noHeader(top);
  const header = { line: top.line, cells: top.cells.map((cell) => cell.trim()) };
  const { rows, notes } = bodyOf(header, below);
  if (rows.length > LIMITS.importRows) throw tooManyRows();
  return { header, rows, notes };
}

export function tableInText(text: string): Table {
  const header = findHeader(text);
  if (header) return tableOf(splitText(text, header));
  const opening = text.split('\n', MAX_LINES_ABOVE_HEADER);
  const at = opening.findIndex((line) => line.trim());
  throw noHeader(at < 0 ? undefined : { line: at + 1, cells: opening.slice(at, at + 1) });
}

const titleOf = ({ name, isHidden }: Sheet): string => `"${name}"${isHidden ? ' (hidden)' : ''}`;

/** Reads the first sheet of matches, or failing that of another kind, and hidden sheets last. */
export function tableInWorkbook(sheets: Sheet[]): Table {
  const filled = sheets
    .filter(({ lines }) => lines.length > 0)
    .map((sheet) => {
      const header = likeliestHeader(sheet.lines.slice(0, MAX_LINES_ABOVE_HEADER));
      const hasRows = header && header !== sheet.lines.at(-1);
      return { ...sheet, header, kind: hasRows && kindOf(columnsAmong(header.cells)) };
    });
  const bestOf = (some: typeof filled): (typeof filled)[number] | undefined =>
    some.find(({ kind }) => kind === 'matches') ?? some.find(({ kind }) => kind);
  const visible = filled.filter(({ isHidden }) => !isHidden);
  // A visible table that can't be read is an error to mend, not a reason to read a hidden one.
  const read =
    bestOf(visible) ?? visible.find(({ header }) => header) ?? bestOf(filled) ?? filled[0];
  if (!read?.header) throw noHeader(read?.lines[0]);
  const table = tableOf(read.lines.slice(read.lines.indexOf(read.header)));
  const others = filled.filter((sheet) => sheet !== read).map(titleOf);
  if (others.length > 0) {
    const message = `Only the sheet ${titleOf(read)} was read, not ${others.join(', ')}. To import another, save it as a file of its own.`;
    table.notes.unshift({ line: table.header.line, message });
  }
  return table;
}
