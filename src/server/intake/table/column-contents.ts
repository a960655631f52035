import { readTier } from '../../../squash/tour/levels.ts';
import * as cells from './cells.ts';
import type { Column } from './column-names.ts';
import type { Columns } from './columns.ts';
import type { Table } from './table.ts';
import { isPlaceholder } from './text-guard.ts';
import { settleVenue } from './venue-column.ts';

/** Headings that other programs use for other things, as "Source" for a site's name. */
const LOOSE_HEADINGS: [Column, RegExp, Pick<cells.CellReader<unknown>, 'read'>][] = [
  ['source_url', /^(source|link)$/i, cells.webAddress],
  ['draw_size', /^(format|size)$/i, cells.format],
  ['tier', /^level$/i, { read: readTier }],
];

const RESULT_COLUMNS: Column[] = ['winner', 'score', 'result', 'match', 'games_one', 'game_1_one'];

/** 1 for what can only be a match's length, -1 for a time of day, and 0 for 1:05, which is either. */
function lengthLikeness(cell: string): number {
  const [minutes, clock] = [cells.minutes.read(cell), cells.time.read(cell)];
  if (/^0?[12][:.h]\d\d(:\d\d)?$/.test(cell) || clock === '00:00') return 0;
  if (minutes && (!clock || clock < '01:00')) return 1;
  return clock ? -1 : 0;
}

/** Where a heading has more than one meaning, the cells under it show which. */
export function settleByContent(headed: Columns, table: Table): Columns {
  const { header, rows } = table;
  const columns = new Map(headed);
  const cellsUnder = (column: Column, heading: RegExp): string[] => {
    const at = columns.get(column) ?? -1;
    if (!heading.test(header.cells[at] ?? '')) return [];
    return rows.map((row) => row.cells[at]?.trim() ?? '').filter((it) => it && !isPlaceholder(it));
  };
  for (const [column, heading, { read }] of LOOSE_HEADINGS) {
    const filled = cellsUnder(column, heading);
    if (filled.length > 0 && filled.every((cell) => read(cell) === null)) columns.delete(column);
  }
  const category = columns.get('draw');
  const kinds = cellsUnder('draw', /^category$/i);
  const isTier = kinds.some(readTier) && !kinds.some(cells.draw.read);
  if (category !== undefined && isTier && !columns.has('tier')) {
    columns.set('tier', category).delete('draw');
    const gender = columns.get('gender');
    if (gender !== undefined) columns.set('draw', gender);
  }
  settleVenue(columns, table);
  const time = columns.get('time');
  const likeness = cellsUnder('time', /^(match.?)?time$/i).map(lengthLikeness);
  const isLength = likeness.includes(1) && likeness.reduce((sum, each) => sum + each) >= 0;
  const hasResults = RESULT_COLUMNS.some((column) => columns.has(column));
  if (time !== undefined && isLength && hasResults && !columns.has('minutes')) {
    columns.set('minutes', time).delete('time');
  }
  return columns;
}
