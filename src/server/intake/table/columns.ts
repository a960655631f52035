import { nameWords } from '../../../squash/players/names.ts';
import { refusal } from '../rows/refusal.ts';
import { OTHER_NAMES, type Column } from './column-names.ts';

export interface TableLine {
  /** Where the row starts, as an editor counts lines. */
  line: number;
  cells: string[];
}

/** Where each column stands in a row. */
export type Columns = ReadonlyMap<Column, number>;

const LONGEST_HEADER = 80;
const NAME_COLUMNS: Column[] = ['winner', 'loser', 'player_one', 'player_two'];
/** Only a list of players has these. A list of matches may give them twice, and a height may come in two units. */
const BIOGRAPHY_COLUMNS: Column[] = ['born', 'height', 'hand', 'style', 'wikipedia_url'];

export const headerKey = (header: string): string => nameWords(header).join('');

const MEANINGS = new Map(
  Object.entries(OTHER_NAMES).flatMap(([column, others]) =>
    [column, ...others]
      .map((name, rank) => [headerKey(name), { column: column as Column, rank }] as const)
      .reverse(),
  ),
);

/** Brackets may hold part of the name, as in "Seed (winner)", or only a unit. */
function meaningOf(header: string): { column: Column; rank: number } | undefined {
  if (header.length > LONGEST_HEADER) return undefined;
  if (/^time\W+min(ute)?s?\W*$/i.test(header.trim())) return MEANINGS.get('duration');
  const withoutUnit = header.replace(/[([].*[)\]]|\bin min(ute)?s\b/i, '');
  return MEANINGS.get(headerKey(header)) ?? MEANINGS.get(headerKey(withoutUnit));
}

/** In "Winner, Seed, Loser, Seed", each seed is that of the player before it. */
function withOwners(headers: string[]): string[] {
  const keys = headers.map((header) => headerKey(header.slice(0, LONGEST_HEADER)));
  let owner: Column | undefined;
  return keys.map((key, position) => {
    const header = headers[position] ?? '';
    const column = meaningOf(header)?.column;
    if (column && [...NAME_COLUMNS, 'opponent'].includes(column)) owner = column;
    const isPlayers =
      /^(seed|rank)(ing)?$/.test(key) ||
      (column === 'country' && keys.indexOf(key) !== keys.lastIndexOf(key));
    return owner && isPlayers ? `${owner} ${key}` : header;
  });
}

/** Some headers mean one thing in a list of matches, and another in a list of players or events. */
function settleByContext(columns: Map<Column, number>, headers: string[]): void {
  const move = (from: Column, to: Column): void => {
    const position = columns.get(from);
    if (position === undefined || columns.has(to)) return;
    columns.delete(from);
    columns.set(to, position);
  };
  if (columns.has('opponent')) {
    move('name', 'player_one');
    move('opponent', columns.has('player_one') ? 'player_two' : 'loser');
    if (!columns.has('loser')) {
      for (const fact of ['seed', 'rank', 'country'] as const) move(`loser_${fact}`, `${fact}_two`);
    }
  }
  const hasPair =
    (columns.has('winner') && columns.has('loser')) ||
    (columns.has('player_one') && columns.has('player_two'));
  // Alone, the word is a title.
  const wholeMatch = columns.size > 1 ? (columns.get('match') ?? columns.get('result')) : undefined;
  const isEventList = columns.has('end_date') && !columns.has('round') && !columns.has('result');
  if (hasPair || isEventList || wholeMatch === undefined) columns.delete('match');
  else {
    // One cell names both players.
    move('result', 'match');
    columns.set('player_one', wholeMatch).set('player_two', wholeMatch);
  }

  const isMatchList = NAME_COLUMNS.some((column) => columns.has(column));
  if (isMatchList) move('gender', 'draw');
  else if (isEventList) move('name', 'tournament');
  if (isMatchList || isEventList) for (const column of BIOGRAPHY_COLUMNS) columns.delete(column);
  const isVenue = headerKey(headers[columns.get('court') ?? -1] ?? '') === 'venue';
  if (isVenue && (!isMatchList || columns.has('country'))) move('court', 'city');
  // Another program's ids mean nothing here.
  if (!columns.has('export_details')) columns.delete('match_id');
}

function placeColumns(headers: string[]): { columns: Columns; doubled: string | undefined } {
  const columns = new Map<Column, number>();
  const ranks = new Map<Column, number>();
  let doubled: string | undefined;
  withOwners(headers).forEach((header, position) => {
    const meaning = meaningOf(header);
    if (!meaning) return;
    const { column, rank } = meaning;
    const best = ranks.get(column) ?? Infinity;
    if (rank === best && !BIOGRAPHY_COLUMNS.includes(column))
      doubled ??= `"${headers[columns.get(column) ?? -1]}" and "${headers[position]}"`;
    if (rank >= best) return;
    ranks.set(column, rank);
    columns.set(column, position);
  });
  settleByContext(columns, headers);
  return { columns, doubled };
}

export function columnsAmong(headers: string[]): Column[] {
  return [...placeColumns(headers).columns.keys()];
}

export function readColumns({ line, cells }: TableLine): Columns {
  const { columns, doubled } = placeColumns(cells);
  if (!doubled) return columns;
  throw refusal([
    { line, message: `Two columns, ${doubled}, stand for the same thing. Remove or rename one.` },
  ]);
}
