import { isBareCountry, readCountry } from '../../../squash/players/countries.ts';
import { isPlaceholder } from '../../../squash/players/names.ts';
import type { LineResult } from '../paste/line-result.ts';
import { readMatchLine } from '../paste/match-line.ts';
import { tokensOf } from '../paste/tokens.ts';
import type { IncomingEntrant } from '../rows/incoming.ts';
import { RowFault } from '../rows/refusal.ts';
import type { Column } from './column-names.ts';
import { RowLeftOut, type Row } from './row.ts';
import * as cells from './cells.ts';
import * as matchCells from './match-cells.ts';

export interface Entrants {
  entrants: [IncomingEntrant, IncomingEntrant];
  winnerFirst: boolean;
  /** The result, where it shares a cell with the names. */
  outcome?: LineResult | undefined;
}

type EntrantColumns = [name: Column, seed: Column, rank: Column, country: Column, id?: Column];

const WINNER: EntrantColumns = ['winner', 'winner_seed', 'winner_rank', 'winner_country'];
const LOSER: EntrantColumns = ['loser', 'loser_seed', 'loser_rank', 'loser_country'];
const ONE: EntrantColumns = ['player_one', 'seed_one', 'rank_one', 'country_one', 'id_name_one'];
const TWO: EntrantColumns = ['player_two', 'seed_two', 'rank_two', 'country_two', 'id_name_two'];

const SEED_IN_NAME = /[[(](\d{1,2}(?:\/\d{1,2})?|WC|Q|LL)[\])]/;
const COUNTRY_IN_NAME = /\(([A-Z]{3})\)/;

const name = cells.line();

const wholeMatch = cells.reader('a match such as "Ann One bt Bea Two 11-4, 11-6, 11-8"', (cell) => {
  if (cell.length > 500) return null;
  return (
    readMatchLine(tokensOf(cell.replace(/[‐‑‒–—−]/g, '-').replace(/\s+/g, ' ')), false) ?? null
  );
});

/** Our own export's code is the one that was stored, whatever its kind. */
const storedCountry = cells.reader(cells.country.expected, (cell) =>
  /^[A-Z]{3}$/.test(cell) ? cell : cells.country.read(cell),
);

/** "[1] Ann One (NZL)" or "Ann One NZL" */
export function splitName(text: string): IncomingEntrant {
  const rest = text.replace(SEED_IN_NAME, '').replace(COUNTRY_IN_NAME, '').trim() || text;
  const [, before, last = ''] = /^(\S+ .*\S) (\S+)$/.exec(rest) ?? [];
  const bare = isBareCountry(last) ? last : undefined;
  return {
    name: (bare && before) ?? rest,
    seed: SEED_IN_NAME.exec(text)?.[1],
    country: readCountry(COUNTRY_IN_NAME.exec(text)?.[1] ?? bare ?? '') ?? undefined,
  };
}

function entrant(row: Row, columns: EntrantColumns, inLine?: IncomingEntrant): IncomingEntrant {
  const [who, seed, rank, country, id] = columns;
  const idName = id && row.optional(id, name);
  const written = inLine ?? splitName(row.required(who, name));
  if (!idName && !/\p{L}/u.test(written.name)) {
    throw new RowFault(
      `${row.heading(who)}: "${written.name}" is not a name. Check that the row's cells are under the right headings.`,
    );
  }
  return {
    name: idName ? row.required(who, name) : written.name,
    seed:
      row.dispensable(seed, row.isExported ? matchCells.storedSeed : matchCells.seed) ??
      (idName ? undefined : written.seed),
    country:
      row.dispensable(country, row.isExported ? storedCountry : cells.country) ??
      (idName ? undefined : written.country),
    rank: row.dispensable(rank, matchCells.rank),
    idName,
  };
}

const BETWEEN_NAMES = /\s(?:vs?\.?|bt|beat)\s|\s(?=\(?bye\)?$)/i;

/** A bye, or a place that a player has still to fill, makes no match. */
function leaveOutIfUnfilled(row: Row): void {
  const names = row.hasColumn('match')
    ? row.text('match').split(BETWEEN_NAMES)
    : [ONE, TWO, WINNER, LOSER]
        .filter(([who]) => who !== 'winner' || !row.hasColumn('player_one'))
        .map(([who]) => row.text(who));
  const remarks = [row.text('score'), row.text('result'), row.text('status')];
  // "Unknown" and "N/A" stand for a name that was left out, which is a fault.
  const unfilled =
    names.find((text) => isPlaceholder(text) && !/^(#?n\W?a\W?|unknown)$/i.test(text)) ??
    remarks.find((text) => /^bye$/i.test(text));
  if (unfilled) throw new RowLeftOut(`"${unfilled}" is not a player, so the row was left out.`);
}

export function readEntrants(row: Row): Entrants {
  if (!row.isExported || !row.text('id_name_one')) leaveOutIfUnfilled(row);
  if (row.hasColumn('match')) {
    const { entrants, outcome } = row.required('match', wholeMatch);
    return {
      entrants: [entrant(row, ONE, entrants[0]), entrant(row, TWO, entrants[1])],
      winnerFirst: false,
      outcome,
    };
  }
  const winnerFirst = !row.hasColumn('player_one') || row.optional('loser', name) !== undefined;
  const [first, second] = winnerFirst ? [WINNER, LOSER] : [ONE, TWO];
  return { entrants: [entrant(row, first), entrant(row, second)], winnerFirst };
}
