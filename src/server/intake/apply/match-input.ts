import { byName } from '../../../api/fields/field.ts';
import { MATCH_TEXTS } from '../../../api/fields/match.ts';
import type {
  MatchInput,
  MatchRecord,
  ResultInput,
  ResultRecord,
} from '../../../api/records/match.ts';
import { dateParts } from '../../../api/rules/record-rules.ts';
import { isCountOf } from '../../../squash/rules/score.ts';
import { seedRank } from '../../../squash/rules/seeds.ts';
import type { MatchKey } from '../../matches/table.ts';
import type { ResolvedEntrant, ResolvedMatch } from '../plan/planned-rows.ts';
import type { IncomingMatch, IncomingResult } from '../rows/incoming.ts';

/** Every field that a write takes, so that a new one can't be forgotten here. */
type ImportedField = Exclude<keyof MatchInput, 'version' | 'date_known'>;

const alphabet = new Intl.Collator('en-GB');

function goesFirst(a: ResolvedEntrant, b: ResolvedEntrant): boolean {
  const [rankA, rankB] = [seedRank(a.seed), seedRank(b.seed)];
  return rankA === rankB ? alphabet.compare(a.player.name, b.player.name) < 0 : rankA < rankB;
}

/** A file lists the winner first, and that order would give the result away. */
function inPageOrder(
  { entrants: [a, b], winnerId, row }: ResolvedMatch,
  stored: MatchRecord | undefined,
): ResolvedMatch['entrants'] {
  const keepsOrder = stored
    ? stored.id_name_one === a.player.id_name
    : !winnerId || row.exported || goesFirst(a, b);
  return keepsOrder ? [a, b] : [b, a];
}

/** An empty time overwrites nothing, or a mistyped day would lose it. A match that was put off has none. */
function dateTime(
  { day, time, exported }: IncomingMatch,
  stored: MatchRecord | undefined,
): string | undefined {
  if (day && time) return `${day} ${time}`;
  if (!day || !stored) return day;
  const { day: storedDay, exactTime } = dateParts(stored);
  if (storedDay === day) return undefined;
  return exactTime && stored.schedule === 'scheduled' && !exported ? `${day} ${exactTime}` : day;
}

function mergedResult(
  winner: string,
  cells: IncomingResult,
  stored?: ResultRecord | null,
): ResultInput {
  const isWalkover =
    cells.status === 'walkover' || (!cells.status && !cells.score && stored?.status === 'walkover');
  const isSameResult = stored?.winner === winner && isWalkover === (stored.status === 'walkover');
  const before = isSameResult ? stored : undefined;
  return {
    winner,
    score: isCountOf(cells.score ?? '', before?.score ?? '')
      ? before?.score
      : (cells.score ?? before?.score),
    minutes: cells.minutes ?? before?.minutes,
    status: cells.status ?? before?.status,
  };
}

/** The write that a row stands for. Its empty cells are left out, so they overwrite nothing. */
export function toMatchInput(
  match: ResolvedMatch,
  key: MatchKey,
  stored: MatchRecord | undefined,
): MatchInput {
  const { row, winnerId } = match;
  const [one, two] = inPageOrder(match, stored ?? match.fixture);
  // A new match would otherwise take its players' present countries.
  const noCountry = row.exported && !stored ? null : undefined;
  return {
    id: stored?.id,
    tourn_id: key.tourn_id,
    draw: key.draw,
    rndName: key.rndName,
    id_name_one: one.player.id_name,
    id_name_two: two.player.id_name,
    seed_one: one.seed,
    seed_two: two.seed,
    rank_one: one.rank,
    rank_two: two.rank,
    country_one: one.country ?? noCountry,
    country_two: two.country ?? noCountry,
    schedule: row.schedule,
    draft: row.draft,
    publish_at: row.publishAt,
    date_time: dateTime(row, stored),
    // Reading a cell drops the white space around its text, which is no change.
    ...byName(MATCH_TEXTS, (name) =>
      row[name] === stored?.[name]?.trim() ? undefined : row[name],
    ),
    result: winnerId && row.result ? mergedResult(winnerId, row.result, stored?.result) : undefined,
  } satisfies Record<ImportedField, unknown>;
}
