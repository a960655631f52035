import {
  headingOf,
  MATCH_TEXTS,
  matchField,
  type MatchHeading,
  type MatchText,
} from '../../../api/fields/match.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import { dateParts } from '../../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { nameKey } from '../../../squash/players/names.ts';
import type { Column } from '../table/column-names.ts';
import { guard } from '../table/text-guard.ts';

const PLAIN_SEED = /^([1-9]\d{0,2}|WC|Q|LL)$/;
const PLAIN_SCORE = /^(\d\d-\d\d?|\d-\d\d)(, (\d\d-\d\d?|\d-\d\d))+$/;

const FIRST_COLUMNS = [
  ...(['tournament', 'draw', 'round', 'date', 'time'] as const),
  ...(['player_one', 'seed_one', 'rank_one', 'country_one'] as const),
  ...(['player_two', 'seed_two', 'rank_two', 'country_two'] as const),
  ...([
    'winner',
    'score',
    'minutes',
    'status',
    'prediction',
    'summary',
    'summary_continued',
  ] as const),
  ...(['court', 'schedule', 'draft', 'publish_at', 'source_url'] as const),
  ...(['tourn_id', 'city', 'country', 'time_zone', 'start_date', 'end_date'] as const),
  ...(['match_id', 'id_name_one', 'id_name_two', 'export_details', 'headline'] as const),
] satisfies Column[];

/** A new text's column comes last, so that the others keep their places. */
export const COLUMNS = [...new Set([...FIRST_COLUMNS, ...MATCH_TEXTS.map(headingOf)])];

export type MatchCells = Record<
  Exclude<(typeof COLUMNS)[number], 'export_details'>,
  string | number | null
>;

/** Those that `export_details` or the tournament's cells carry, those that a save works out, and the picture, which no export holds. */
type FieldWithNoCell =
  | 'lead_picture'
  | 'from_draw'
  | 'pick'
  | 'pick_log'
  | 'written_at'
  | 'tourn_id'
  | 'summaryExists'
  | 'version'
  | 'url';

const text = (value: string | null | undefined): string | null => (value ? guard(value) : null);

/** Import tidies a seed or a score, unless it is guarded. */
function verbatim(value: string | null | undefined, plain: RegExp): string | null {
  if (!value) return null;
  return plain.test(value) ? value : `'${value}`;
}

export function writeUpParts(summary: string): [string, string] {
  const isInsideCharacter = !summary.slice(0, LIMITS.cellCharacters).isWellFormed();
  const cut = LIMITS.cellCharacters - Number(isInsideCharacter);
  return [summary.slice(0, cut), summary.slice(cut)];
}

function winnerOf({
  result,
  id_name_one,
  id_name_two,
  name_one,
  name_two,
}: MatchRecord): string | undefined {
  if (!result) return undefined;
  const isClear =
    nameKey(name_one) !== nameKey(name_two) && name_one !== id_name_two && name_two !== id_name_one;
  if (!isClear) return result.winner;
  return result.winner === id_name_one ? name_one : name_two;
}

type TournamentColumn =
  'tournament' | 'tourn_id' | 'city' | 'country' | 'time_zone' | 'start_date' | 'end_date';

export function tournamentCells(tournament: TournamentRecord): Pick<MatchCells, TournamentColumn> {
  return {
    tournament: text(tournament.name),
    tourn_id: tournament.tourn_id,
    city: text(tournament.city),
    country: text(tournament.country),
    time_zone: text(tournament.time_zone),
    start_date: tournament.start_date,
    end_date: tournament.end_date,
  };
}

export function matchCells(match: MatchRecord, tournament: TournamentRecord): MatchCells {
  const {
    draw,
    rndName,
    name_one,
    seed_one,
    rank_one,
    country_one,
    name_two,
    seed_two,
    rank_two,
    country_two,
    schedule,
    draft,
    publish_at,
    id,
    id_name_one,
    id_name_two,
    result,
    date_time,
    date_known,
    ...others
  } = match;
  // A new field that is no text fails here until it has a cell, or is listed as needing none.
  others satisfies Record<Exclude<keyof typeof others, MatchText | FieldWithNoCell>, never>;
  const { day, exactTime } = dateParts({ date_time, date_known });
  const [opening, continued] = writeUpParts(match.summary);
  const texts = Object.fromEntries(
    MATCH_TEXTS.map((name) => [
      headingOf(name),
      matchField(name).text === 'address' ? match[name] : text(match[name]),
    ]),
  );
  return {
    ...tournamentCells(tournament),
    ...(texts as Record<MatchHeading, string | null>),
    draw,
    round: rndName,
    date: day,
    time: exactTime && exactTime.replace(/:00$/, ''),
    player_one: text(name_one),
    seed_one: verbatim(seed_one, PLAIN_SEED),
    rank_one,
    country_one: text(country_one),
    player_two: text(name_two),
    seed_two: verbatim(seed_two, PLAIN_SEED),
    rank_two,
    country_two: text(country_two),
    winner: text(winnerOf(match)),
    score: verbatim(result?.score, PLAIN_SCORE),
    minutes: result?.minutes ?? null,
    status: result?.status ?? null,
    summary: text(opening.trimEnd()),
    summary_continued: text(continued.trimEnd()),
    schedule: schedule === 'scheduled' ? null : schedule,
    draft: draft ? 'yes' : null,
    publish_at,
    match_id: id,
    id_name_one: text(id_name_one),
    id_name_two: text(id_name_two),
  };
}
