import { isUtf8 } from 'node:buffer';
import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '../../api/limits.ts';
import { refusal, tooManyRows } from './refusal.ts';

export interface TableLine {
  /** Where the row starts, as an editor counts lines. */
  line: number;
  cells: string[];
}

export interface Table {
  header: TableLine;
  rows: TableLine[];
}

export function readTable(bytes: Uint8Array): Table {
  const [header, ...rows] = splitRows(decode(bytes));
  if (header) return { header, rows };
  throw refusal([{ line: 1, message: 'The file is empty. Expected a header and rows of CSV.' }]);
}

function decode(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  // UTF-16 with no mark can pass as UTF-8, but has a zero byte beside its first letter.
  const isUtf16 = bytes.subarray(0, 2).includes(0);
  if (isUtf8(bytes) && !isUtf16) return text;
  const line = isUtf16 ? 1 : 1 + countLineEnds(text.slice(0, text.indexOf('\uFFFD')));
  throw refusal([{ line, message: 'Expected UTF-8 text. Save the file as "CSV UTF-8".' }]);
}

function splitRows(text: string): TableLine[] {
  const rows: TableLine[] = [];
  let lastLineRead = 0;
  try {
    parse(text, {
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record: (cells: string[], { lines }): null => {
        lastLineRead = lines;
        const joined = cells.join('');
        if (joined.trim()) rows.push({ line: lines - countLineEnds(joined), cells });
        if (rows.length > LIMITS.importRows + 1) throw tooManyRows();
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = text.split('\n').findIndex((row, index) => index >= lastLineRead && row) + 1;
    const message =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'A cell opens with a quote (") that is never closed.'
        : `The row is not CSV: ${error.message}`;
    throw refusal([{ line, message }]);
  }
  return rows;
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
