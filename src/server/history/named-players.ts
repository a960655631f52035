import { mapFactKey } from '../../api/writing/marks.ts';
import { mapReferences, SAME_IDS } from '../../api/writing/references.ts';
import { mapTexts } from '../references/stored-texts.ts';
import type { Row } from './rows.ts';

type Rename = (idName: string) => string;

/** The columns, and the keys in columns of JSON, that hold players' ids. */
const PLAYER_KEYS = new Set(
  'id_name id_name_one id_name_two winner loser subject opponent players'.split(' '),
);
const JSON_COLUMNS = new Set(['result', 'pick', 'pick_log', 'draws', 'earlier_records', 'tap']);

function mapValue(key: string, value: unknown, rename: Rename): unknown {
  if (Array.isArray(value) && PLAYER_KEYS.has(key)) return value.map((id) => rename(id as string));
  if (typeof value !== 'string') return value;
  if (key === 'pair') return value.split(' ').map(rename).sort().join(' ');
  if (key === 'entries') {
    const ranks = JSON.parse(value) as [string, ...number[]][];
    return JSON.stringify(ranks.map(([id, ...rest]) => [rename(id), ...rest]));
  }
  if (JSON_COLUMNS.has(key)) {
    return JSON.stringify(JSON.parse(value, (name, inner) => mapValue(name, inner, rename)));
  }
  return PLAYER_KEYS.has(key) ? rename(value) : value;
}

/** Renames the players in a row's columns, less its texts. A player's own row keeps its id. */
function mapPlayers(table: string, row: Row, rename: Rename): Row {
  const mapped: Row = {};
  for (const [column, cell] of Object.entries(row)) {
    if (table === 'players' && column === 'id_name') mapped[column] = cell;
    else if (table === 'hidden_facts' && column === 'key') {
      mapped[column] = mapFactKey(String(cell), rename);
    } else mapped[column] = mapValue(column, cell, rename) as Row[string];
  }
  return mapped;
}

/** Renames them in the cards and links of its texts too. */
export function renamePlayers(table: string, row: Row, player: Rename, siteUrl?: string): Row {
  return mapTexts(table, mapPlayers(table, row, player), (text) =>
    mapReferences(text, { ...SAME_IDS, player }, siteUrl),
  );
}

export function playersIn(table: string, row: Row, walk = mapPlayers): Set<string> {
  const ids = new Set<string>();
  walk(table, row, (id) => (ids.add(id), id));
  return ids;
}
