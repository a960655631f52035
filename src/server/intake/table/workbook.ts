import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { fileTypeFromBuffer } from 'file-type';
import readXlsxFile from 'read-excel-file/node';
import { ApiError } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';
import { overLimit, tooManyBytes, tooManyRows } from '../rows/refusal.ts';
import type { TableLine } from './columns.ts';
import { wrongFormat } from './decode.ts';
import { MAX_LINES_ABOVE_HEADER } from './header.ts';
import { extentOf, mergesIn, plainSheet, worksheetsOf, type Merge } from './sheet-xml.ts';

/** Deflate grows data about a thousandfold at most, so one step cannot go far past the limit. */
const STEP_BYTES = 4_096;

/** A zip's files by path. The limit counts the bytes that come out, not the sizes it claims. */
function unzip(bytes: Uint8Array): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let inflated = 0;
  const zip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      inflated += chunk.length;
      if (inflated > LIMITS.importBytes) throw tooManyBytes(' once unzipped');
      chunks.push(chunk);
      if (isLast) files.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  return files;
}

export interface Sheet {
  name: string;
  isHidden: boolean;
  lines: TableLine[];
}

/** A file's bytes, or the sheets that were unpacked from them. */
export type Source = Uint8Array | Sheet[];

const MAX_CELLS = 20_000_000;
/** A cell that holds only a time falls on the day from which its workbook counts. */
const LAST_DAY_ZERO = '1904-01-01';
const WORKBOOK = 'xl/workbook.xml';
const LINKS = 'xl/_rels/workbook.xml.rels';

function filesOf(bytes: Uint8Array): Map<string, Buffer> {
  const files = unzip(bytes);
  const paths = [...files.keys()];
  if (files.has('xl/workbook.bin')) throw wrongFormat('a binary workbook (.xlsb)');
  if (paths.length > 0 && !paths.some((path) => path.startsWith('xl/')))
    throw wrongFormat(
      'a zip that holds no workbook, and no export of WordPress, Ghost or Substack',
    );
  return files;
}

interface Prepared {
  /** The workbook again, made of only the bytes that were measured. */
  zip: Uint8Array;
  tabs: { isHidden: boolean; merges: Merge[] }[];
}

function prepare(files: Map<string, Buffer>): Prepared {
  const textAt = (path: string): string => files.get(path)?.toString() ?? '';
  const listed = worksheetsOf(textAt(WORKBOOK), textAt(LINKS));
  if (listed.tabs.length === 0) throw new Error('The workbook lists no sheet.');
  files.set(WORKBOOK, Buffer.from(listed.workbook));
  let cells = 0;
  const tabs = listed.tabs.map(({ path, isHidden }) => {
    if (!files.has(path)) throw new Error('The workbook lacks a sheet that it lists.');
    const xml = plainSheet(textAt(path));
    const { rows, columns } = extentOf(xml);
    if (rows > LIMITS.importRows + MAX_LINES_ABOVE_HEADER) throw tooManyRows();
    const merges = mergesIn(xml).map((merge) => ({
      ...merge,
      bottom: Math.min(merge.bottom, rows),
    }));
    cells += merges.reduce(
      (sum, { top, bottom }) => sum + Math.max(0, bottom - top),
      rows * columns,
    );
    if (cells > MAX_CELLS) throw overLimit(`${MAX_CELLS.toLocaleString('en-GB')} cells`);
    files.set(path, Buffer.from(xml));
    return { isHidden, merges };
  });
  return { zip: zipSync(Object.fromEntries(files), { level: 0 }), tabs };
}

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return cell === null ? '' : String(cell);
  const moment = new Date(Math.round(+cell / 1000) * 1000).toISOString();
  const [day, time] = [moment.slice(0, 10), moment.slice(11, 19).replace(/:00$/, '')];
  if (day <= LAST_DAY_ZERO) return time;
  return time === '00:00' ? day : `${day} ${time}`;
}

/** The rows that hold anything. A merged cell belongs to each that it spans. */
function linesOf(data: unknown[][], merges: Merge[]): TableLine[] {
  const all = data.map((row, index) => ({ line: index + 1, cells: row.map(textOf) }));
  const filled = all.filter(({ cells }) => cells.some(Boolean));
  for (const { column, top, bottom } of merges) {
    const value = all[top - 1]?.cells[column - 1];
    if (value) for (const { cells } of all.slice(top, bottom)) cells[column - 1] = value;
  }
  return filled;
}

/** By file-type's extension. Its other findings are passed over, as "MZ" or "ID3" may start a text. */
const OTHER_FORMATS: Record<string, string> = {
  cfb: 'an old Excel workbook (.xls), or one locked with a password',
  ods: 'an OpenDocument file (.ods)',
  docx: 'a Word document',
  pdf: 'a PDF',
  rtf: 'rich text (.rtf)',
  sqlite: 'a database',
  gz: 'a compressed archive',
  'tar.gz': 'a compressed archive',
  '7z': 'a compressed archive',
  rar: 'a compressed archive',
};

/** Opens a workbook, refuses what is known to hold no table, and leaves the rest as it is. */
export async function unpack(bytes: Uint8Array): Promise<Source> {
  const { ext = '', mime = '' } = (await fileTypeFromBuffer(bytes)) ?? {};
  if (OTHER_FORMATS[ext]) throw wrongFormat(OTHER_FORMATS[ext]);
  // A text that starts with "BMW" or "GIFFORD" passes for a picture, but has no zero byte.
  if (mime.startsWith('image/') && bytes.includes(0)) throw wrongFormat('a picture');
  if (!/^application\/(zip|vnd\.(ms-excel|openxml|oasis))/.test(mime)) return bytes;
  try {
    const { zip, tabs } = prepare(filesOf(bytes));
    const sheets = await readXlsxFile(Buffer.from(zip));
    return sheets.map(({ sheet, data }, at) => ({
      name: sheet,
      isHidden: tabs[at]?.isHidden ?? false,
      lines: linesOf(data, tabs[at]?.merges ?? []),
    }));
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw wrongFormat('a damaged or incomplete workbook');
  }
}
