import { LIMITS } from '../../api/limits.ts';
import type { ResultRecord } from '../../api/records.ts';
import type { DrawName } from '../../squash/model.ts';
import * as cells from './cells.ts';
import type { Column } from './columns.ts';
import type { ImportOptions } from './options.ts';
import { missing, RowFault, type Row } from './row.ts';
import { readTournamentFacts, type TournamentFacts } from './tournament-row.ts';

export interface EntrantCells {
  name: string;
  seed: string | undefined;
  country: string | undefined;
}

export interface ResultCells {
  winnerName: string;
  score: string | undefined;
  minutes: number | undefined;
  status: ResultRecord['status'] | undefined;
}

/** What a row says of a match, with names still to be resolved. Undefined means "not said". */
export interface MatchRow {
  line: number;
  tournament: TournamentFacts;
  draw: DrawName | undefined;
  round: string;
  day: string | undefined;
  time: string | undefined;
  court: string | undefined;
  entrants: [EntrantCells, EntrantCells];
  result: ResultCells | undefined;
  prediction: string | undefined;
  writeUp: string | undefined;
  sourceUrl: string | undefined;
}

const name = cells.line();
const seed = cells.line(10);
const shortText = cells.line();
const minutes = cells.wholeNumber(0, 999);
const writeUp = cells.prose(LIMITS.writeUpCharacters);

export function readMatchRow(row: Row, options: ImportOptions): MatchRow {
  const day = row.optional('date', cells.day) ?? options.date;
  const time = row.optional('time', cells.time);
  if (time && !day) missing('date', 'A time needs its day: fill it in or give ?date=.');
  return {
    line: row.line,
    tournament: tournamentOf(row, options),
    draw: row.optional('draw', cells.draw) ?? options.draw,
    round:
      row.optional('round', cells.round) ??
      options.round ??
      missing('round', 'Fill it in or give ?round=.'),
    day,
    time,
    court: row.optional('court', shortText),
    entrants: readEntrants(row),
    result: readResult(row),
    prediction: row.optional('prediction', shortText),
    writeUp: row.optional('summary', writeUp),
    sourceUrl: row.optional('source_url', cells.webAddress),
  };
}

function tournamentOf(row: Row, options: ImportOptions): TournamentFacts {
  const facts = readTournamentFacts(row);
  if (facts.name !== undefined || facts.id !== undefined) return facts;
  return { ...facts, id: options.tourn_id ?? missing('tournament', 'Name it or give ?tourn_id=.') };
}

function readEntrants(row: Row): MatchRow['entrants'] {
  const entrant = (who: Column, seedColumn: Column, countryColumn: Column): EntrantCells => ({
    name: row.required(who, name),
    seed: row.optional(seedColumn, seed),
    country: row.optional(countryColumn, cells.country),
  });
  const namesWinnerAndLoser =
    row.optional('loser', name) !== undefined || !row.hasColumn('player_one');
  return namesWinnerAndLoser
    ? [
        entrant('winner', 'winner_seed', 'winner_country'),
        entrant('loser', 'loser_seed', 'loser_country'),
      ]
    : [
        entrant('player_one', 'seed_one', 'country_one'),
        entrant('player_two', 'seed_two', 'country_two'),
      ];
}

function readResult(row: Row): ResultCells | undefined {
  const winnerName = row.optional('winner', name);
  const score = row.optional('score', shortText);
  const status = row.optional('status', cells.status);
  if (winnerName) return { winnerName, score, status, minutes: row.optional('minutes', minutes) };
  if (score ?? status) throw new RowFault('The row has a result but no winner. Name the winner.');
  return undefined;
}
