import { maxOf } from '../../../api/fields/field.ts';
import { headingOf, MATCH_TEXTS, matchField, type MatchText } from '../../../api/fields/match.ts';
import type { ImportOptions } from '../../../api/records/import.ts';
import { LIMITS } from '../../../api/limits.ts';
import { parseWriting, SIZE_HINT } from '../../../api/writing/parse.ts';
import { SCHEDULES } from '../../../squash/model.ts';
import { exportDetails, type ExportDetails } from '../rows/export-details.ts';
import type {
  ExportedArticle,
  ExportedDraws,
  ExportedRanking,
  IncomingMatch,
  TournamentFacts,
} from '../rows/incoming.ts';
import { missing, missingRound, RowFault } from '../rows/refusal.ts';
import { textHash } from '../rows/text-hash.ts';
import { reader } from './cells.ts';
import { readEntrants } from './entrant-cells.ts';
import { readResult } from './result-cells.ts';
import type { Row } from './row.ts';
import { readTierCell, readTournamentFacts } from './tournament-row.ts';
import * as matchCells from './match-cells.ts';
import * as cells from './cells.ts';

const visible = (text: string): string => text.replace(/[\s\p{Cf}]/gu, '');

/** A cell's text as it was exported, unless it has been edited since. */
function exactText(
  details: ExportDetails | undefined,
  column: string,
  text: string | undefined,
): string | undefined {
  const exact = details?.exact?.[column];
  return exact && visible(exact) === visible(text ?? '') ? exact : text;
}

const detailsCell = reader('the cell as export wrote it, or an empty one', (cell) => {
  try {
    return exportDetails.parse(JSON.parse(cell));
  } catch {
    return null;
  }
});

function textReader(name: MatchText): cells.CellReader<string> {
  const field = matchField(name);
  if (name === 'predictionString') return matchCells.pick;
  if (field.text === 'address') return field.httpsOnly ? cells.httpsAddress : cells.webAddress;
  if (field.text === 'line') return cells.line(maxOf(field));
  const { expected, read } = cells.prose(maxOf(field));
  return reader(`${expected}, ${SIZE_HINT}`, (cell) => (parseWriting(cell) ? read(cell) : null));
}

/** The write-up may take two cells, so it is read apart. */
const TEXT_CELLS = MATCH_TEXTS.filter((name) => name !== 'summary').map(
  (name) => [name, headingOf(name), textReader(name)] as const,
);
const writeUp = cells.prose(LIMITS.writeUpCharacters);
const matchId = cells.wholeNumber(1, 999_999_999);

const dayAndTime = cells.reader(cells.day.expected, (cell) => {
  const [, date = cell, clock] = /^(.{10})[ T](.+)$/.exec(cell) ?? [];
  const [day, time] = [cells.day.read(date), clock && cells.time.read(clock)];
  if (!day || time === null) return null;
  // A spreadsheet gives every plain date a time of midnight.
  return { day, time: time === '00:00' ? undefined : time };
});

/** Undefined for any row but an export's that holds draws, a ranking list or an article in place of a match. */
export function readMatchlessRow(
  row: Row,
): ExportedDraws | ExportedRanking | ExportedArticle | undefined {
  const matchColumns = ['match_id', 'round', 'player_one', 'player_two'] as const;
  if (!row.isExported || matchColumns.some((column) => row.text(column))) return undefined;
  const details = row.optional('export_details', detailsCell);
  if (details?.article) return { line: row.line, article: details.article };
  if (details?.ranking) return { line: row.line, part: details.ranking, details };
  return details?.tournament && { line: row.line, tournament: readTournamentFacts(row), details };
}

export function readMatchRow(row: Row, options: ImportOptions): IncomingMatch {
  const players = readEntrants(row);
  const date = row.optional('date', dayAndTime);
  const day = date?.day ?? options.date;
  const time = row.optional('time', row.isExported ? cells.exportedTime : cells.time) ?? date?.time;
  if (time && !day)
    missing('date', 'A time needs its day: fill it in, or choose a day for the whole file.');
  const id = row.optional('match_id', matchId);
  const exported = id ? { id, ...row.optional('export_details', detailsCell) } : undefined;
  const tournament = tournamentOf(row, options);
  if (exported?.exact) {
    tournament.name = exactText(exported, 'tournament', tournament.name);
    tournament.city = exactText(exported, 'city', tournament.city);
    tournament.country = exactText(exported, 'country', tournament.country);
  }
  const draw = row.optional('draw', cells.draw) ?? options.draw;
  const round = row.optional('round', matchCells.round) ?? options.round ?? missingRound();
  const draft = row.optional('draft', matchCells.yesOrNo);
  const match: IncomingMatch = {
    line: row.line,
    tournament,
    draw,
    tier: readTierCell(row),
    round,
    day,
    time,
    utcOffset: row.utcOffset,
    entrants: players.entrants,
    result: readResult(row, players),
    summary: readWriteUp(row, exported),
    schedule: readSchedule(row),
    draft: draft && draft === 'yes',
    publishAt: row.optional('publish_at', matchCells.instant),
    exported,
  };
  for (const [name, column, cell] of TEXT_CELLS)
    match[name] = exactText(exported, column, row.optional(column, cell));
  return match;
}

function tournamentOf(row: Row, options: ImportOptions): TournamentFacts {
  const facts = readTournamentFacts(row);
  if (facts.name !== undefined || facts.id !== undefined) return facts;
  return {
    ...facts,
    id: options.tourn_id ?? missing('tournament', 'Name it, or choose one for the whole file.'),
  };
}

function readSchedule(row: Row): IncomingMatch['schedule'] {
  const status =
    row.optional('status', matchCells.status) ??
    matchCells.schedule.read(row.text('score') || row.text('result'));
  return row.optional('schedule', matchCells.schedule) ?? SCHEDULES.find((word) => word === status);
}

function readWriteUp(row: Row, details: ExportDetails | undefined): string | undefined {
  const parts = [
    row.optional('summary', writeUp),
    exactText(details, 'summary_continued', row.optional('summary_continued', writeUp)),
  ];
  const text = parts
    .map((part, index) => (part ?? '') + (details?.summary_ends?.[index] ?? ''))
    .join('');
  if (text.length > LIMITS.writeUpCharacters)
    throw new RowFault(`A write-up may have ${writeUp.expected}, both of its cells together.`);
  if (!text.trim()) return undefined;
  // What an archive once stored comes back whole: pages show it as plain text.
  const isAsStored = details?.as_exported
    ? details.as_exported.write_up === textHash(text)
    : row.isExported;
  if (isAsStored || parseWriting(text)) return text;
  throw new RowFault(`A write-up must be ${SIZE_HINT}.`);
}
