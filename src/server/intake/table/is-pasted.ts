import { holdsMatch } from '../paste/read-text.ts';
import type { Column } from './column-names.ts';
import { columnsAmong } from './columns.ts';
import { findHeader, type TextHeader } from './delimited.ts';
import { kindOf } from './header.ts';

const OPENING_CHARACTERS = 20_000;
const OPENING_LINES = 200;

const WEB_TABLE_COLUMNS: Column[] = [
  'round',
  'date',
  'time',
  'court',
  'player_one',
  'player_two',
  'winner',
  'loser',
  'score',
  'minutes',
  'match',
  'result',
];

function headsFile({ line, cells, separator }: TextHeader): boolean {
  const columns = columnsAmong(cells.map((cell) => cell.trim()));
  if (line > 1 && !kindOf(columns)) return false;
  // A table copied from a site may have a header too, but says little and puts the winner first.
  return (
    ',;'.includes(separator) ||
    columns.indexOf('winner') > columns.indexOf('loser') ||
    columns.some((column) => !WEB_TABLE_COLUMNS.includes(column))
  );
}

/** Whether the text has no file's header, and soon holds a line that reads as a match. */
export function isPasted(text: string): boolean {
  const header = findHeader(text);
  if (header && headsFile(header)) return false;
  const opening = text.slice(0, OPENING_CHARACTERS).trim().split(/\n+/, OPENING_LINES);
  return holdsMatch(opening.join('\n'));
}
