import { z } from 'zod';
import { ARTICLE_FIELDS, ARTICLE_TEXTS } from '../../../api/fields/article.ts';
import { byName, maxOf } from '../../../api/fields/field.ts';
import { TOURNAMENT_TEXTS } from '../../../api/fields/tournament.ts';
import { articleOrigin, formerPaths } from '../../../api/records/article.ts';
import { placesInput } from '../../../api/records/draw.ts';
import { line, prose, recordId } from '../../../api/fields/values.ts';
import { LIMITS } from '../../../api/limits.ts';
import {
  loggedForecastRecord,
  pickLogRecord,
  type PickLogRecord,
  pickRecord,
} from '../../../api/records/match.ts';
import { playerInput, wholeRecord } from '../../../api/records/player.ts';
import { entryInput, rankingAddress } from '../../../api/records/ranking.ts';
import {
  drawInput,
  tournamentInput,
  type TournamentInput,
} from '../../../api/records/tournament.ts';
import { DRAW_NAMES } from '../../../squash/model.ts';

/** A match's texts, besides its write-up, by whose hashes an export shows what has changed since. */
export const HASHED_TEXTS = ['standfirst', 'report', 'video_url'] as const;

/**
 * An older export has one moment for the result's first entry or a start that had passed, mistyped
 * or not. A start falls on a whole second, and the clock's readings almost never do.
 */
function resultEnteredAt({
  frozen_at,
  changes,
}: Pick<PickLogRecord, 'frozen_at' | 'changes'>): string | null {
  const isStart = frozen_at?.endsWith('.000Z') && changes.every(({ at }) => at !== frozen_at);
  return isStart ? null : frozen_at;
}

const instant = z.iso.datetime();
const count = z.int().min(0).max(999);

const exportedDraw = drawInput.extend({
  places: placesInput.shape.places.optional(),
  credit: placesInput.shape.credit,
  fixtures: z.literal(true).optional(),
});

const IN_CELLS = ['city', 'country', 'time_zone'];
const IN_DETAILS = [
  ...(['tFormat', 'draws', 'sudden_death'] as const),
  ...TOURNAMENT_TEXTS.filter((name) => !IN_CELLS.includes(name)),
  ...(['draw_tiers', 'holders'] as const),
];

/** What an export says of a tournament in its details, having no cells for it. */
export function tournamentDetails(tournament: TournamentInput): TournamentInput {
  return Object.fromEntries(IN_DETAILS.map((name) => [name, tournament[name]]));
}

const { id_name, rank, points } = entryInput.shape;

/** Some of a list's `size` entries, starting at the index `from`. */
const rankingPart = rankingAddress.extend({
  size: z.int().min(1).max(LIMITS.playersPerRanking),
  from: z.int().min(0),
  entries: z.array(z.tuple([id_name, rank, points.unwrap().unwrap().optional()])),
});
export type RankingPart = z.output<typeof rankingPart>;

const articleHead = z.object({
  title: line().min(1),
  ...byName(ARTICLE_TEXTS, (name) => line(maxOf(ARTICLE_FIELDS[name])).nullable().default(null)),
  tourn_id: recordId.nullable(),
  tells_results: z.boolean(),
  results_unstated: z.boolean().optional(),
  draft: z.boolean(),
  publish_at: instant.nullable(),
  published_at: instant.nullable(),
  former_paths: formerPaths.optional(),
  origin: articleOrigin.optional(),
  updated_at: instant,
  deleted_at: instant.optional(),
  parts: z.int().min(1),
  /** Those that it names by id, which they may not keep. */
  tournaments: z.array(z.object({ tourn_id: recordId, name: line(), end_date: line() })),
});
export type ArticleHead = z.output<typeof articleHead>;

/** A stretch of an article's text. The parts are numbered from 0, which has the head. */
const articlePart = z.object({
  id: recordId,
  part: count,
  head: articleHead.optional(),
  text: z.string(),
});
export type ArticlePart = z.output<typeof articlePart>;

/**
 * What an export knows of a match beyond its plain columns, as JSON in one cell.
 * A tournament or a player is described once, in the first row that needs it.
 */
export const exportDetails = z.object({
  tournament: tournamentInput
    .extend({ draws: z.partialRecord(z.enum(DRAW_NAMES), exportedDraw.nullable()).nullish() })
    .optional(),
  ranking: rankingPart.optional(),
  article: articlePart.optional(),
  inferred: z.array(z.enum(['start_date', 'end_date', 'tFormat', 'men', 'women'])).optional(),
  players: z.array(playerInput.extend({ former_ids: z.array(line()).optional() })).optional(),
  earlier_records: z
    .array(
      z.object({
        id_name_one: line(),
        id_name_two: line(),
        wins_one: count,
        wins_two: count,
        whole: wholeRecord.optional(),
      }),
    )
    .optional(),
  history: z
    .object({
      predictionString: z.string(),
      draft: z.boolean(),
      pick: pickRecord
        .extend({
          games: z
            .string()
            .regex(/^\d-\d$/)
            .nullable(),
          made_at: instant.nullable(),
        })
        .nullable(),
      pick_log: pickLogRecord
        .extend({
          changes: z.array(
            pickLogRecord.shape.changes.element.extend({ at: instant, seen_at: instant.nullish() }),
          ),
          forecasts: z
            .array(loggedForecastRecord.extend({ at: instant, seen_at: instant.nullish() }))
            .optional(),
          frozen_at: instant.nullable(),
          result_at: instant.nullish(),
          cleared: z
            .array(pickLogRecord.shape.cleared.unwrap().element.extend({ at: instant }))
            .optional(),
        })
        .transform((log) => {
          const result_at = log.result_at === undefined ? resultEnteredAt(log) : log.result_at;
          return { ...log, frozen_at: result_at, result_at };
        })
        .nullable(),
      written_at: instant.nullable(),
    })
    .optional(),
  from_draw: z.literal(true).optional(),
  /** The preview as it stood, to tell an edit in the file from a later one in the archive. */
  as_exported: z
    .object({
      write_up: z.string(),
      draft: z.boolean(),
      publish_at: instant.nullable(),
      headline: z.string().optional(),
      hashes: z.partialRecord(z.enum(HASHED_TEXTS), z.string()).optional(),
    })
    .optional(),
  /** The white space that ends each of the write-up's cells, which reading a cell drops. */
  summary_ends: z.array(prose(LIMITS.writeUpCharacters).regex(/^\s*$/)).optional(),
  /** By column, text with unusual spaces, which reading a cell makes plain. */
  exact: z.record(z.string(), prose(LIMITS.writeUpCharacters)).optional(),
  statements: z
    .array(
      z.object({
        text: prose(LIMITS.statementCharacters).min(1),
        subject: line().nullable(),
        evidence: z.array(recordId),
      }),
    )
    .optional(),
  hidden_facts: z.array(line()).optional(),
});
export type ExportDetails = z.output<typeof exportDetails>;
