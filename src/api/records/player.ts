import { z } from 'zod';
import { PLAYER_FIELDS } from '../fields/player.ts';
import { inputSchema, recordSchema } from '../fields/schemas.ts';
import { HANDS, HEIGHTS_CM } from '../../squash/players/biography.ts';
import {
  clearable,
  countryCode,
  day,
  flag,
  line,
  optionalText,
  orDigits,
  recordId,
  requestId,
} from '../fields/values.ts';
import { meantPicture, pictureCreditInput, pictureCreditRecord, pictureFocus } from './picture.ts';

/** With the archive's later meetings, it gives the head-to-head whatever is imported since. */
export const wholeRecord = z.object({ wins: z.int().min(0), losses: z.int().min(0), before: day });

export const playerRecord = recordSchema(PLAYER_FIELDS, {
  id_name: z.string(),
  name: z.string(),
  gender: z.literal([0, 1]).describe('0 female, 1 male'),
  country: optionalText,
  aliases: z.array(z.string()),
  picture: optionalText.describe("Changes with the picture's content"),
  picture_credit: pictureCreditRecord.optional(),
  picture_focus: pictureFocus.optional(),
  born: z.string().optional().describe('YYYY-MM-DD'),
  height_cm: z.int().optional(),
  hand: z.enum(HANDS).optional(),
  earlier_records: z
    .array(
      z.object({
        opponent: z.string(),
        wins: z.int(),
        losses: z.int(),
        whole: wholeRecord
          .optional()
          .describe(
            'A true head-to-head: all their meetings before a day. `wins` and `losses` are then the part that the archive lacks, which a snapshot or an export gives as it was on saving',
          ),
      }),
    )
    .describe('Against one opponent each, from before the archive'),
  former_ids: z.array(z.string()).optional().describe('Of the players merged into this one'),
});
export type PlayerRecord = z.infer<typeof playerRecord>;

const A_HEIGHT = `expected a height from ${HEIGHTS_CM.least} to ${HEIGHTS_CM.most} cm`;

export const playerInput = inputSchema(PLAYER_FIELDS, {
  id_name: clearable(line()),
  name: line().min(1).optional(),
  gender: orDigits(z.literal([0, 1], 'expected 0 for female or 1 for male')).optional(),
  country: clearable(countryCode),
  aliases: clearable(z.array(line()).max(50)),
  born: clearable(day),
  height_cm: clearable(
    orDigits(z.int(A_HEIGHT).min(HEIGHTS_CM.least, A_HEIGHT).max(HEIGHTS_CM.most, A_HEIGHT)),
  ),
  hand: clearable(z.enum(HANDS)),
  picture_credit: clearable(pictureCreditInput.extend({ picture: meantPicture })).describe(
    'Of the present picture, and goes with it',
  ),
  request_id: requestId,
}).describe('A new player needs name and gender');
export type PlayerInput = z.output<typeof playerInput>;

export const appearances = z
  .object({
    men: z.int(),
    women: z.int(),
    latest_tourn_id: z.int().nullable(),
    has_page: z.boolean().describe('Whether visitors have a page of this player'),
  })
  .describe('Drafts count, and the trash does not');
export type Appearances = z.infer<typeof appearances>;

export const mergeInput = z.object({ keep: line().min(1), remove: line().min(1) });
export type MergeInput = z.output<typeof mergeInput>;

export const splitInput = z.object({
  tournaments: z
    .array(recordId)
    .default([])
    .describe('Each goes whole, with the place in its draw'),
  matches: z.array(recordId).default([]),
  rankings: z.array(day).default([]).describe('The dates of the lists whose row goes'),
  country: clearable(countryCode).describe('Of the second player'),
});
export type SplitInput = z.output<typeof splitInput>;

export const career = z.object({
  tournaments: z.array(
    z.object({
      tourn_id: z.int(),
      name: z.string(),
      end_date: z.string(),
      is_placed: z.boolean().describe('In a stored draw or group, so its matches move together'),
      matches: z.array(z.object({ id: z.int(), round: z.string(), opponent: z.string() })),
    }),
  ),
  ranks: z.array(z.object({ date: z.string(), rank: z.int() })),
});
export type Career = z.infer<typeof career>;

const wins = orDigits(z.int().min(0).max(999)).default(0);

export const earlierRecordInput = z
  .object({
    id_name_one: line().min(1),
    id_name_two: line().min(1),
    wins_one: wins,
    wins_two: wins,
    includes_archive: flag
      .optional()
      .describe(
        "The wins are the pair's whole record, and the archive's meetings are taken from them",
      ),
    remove: flag.optional(),
  })
  .describe('0-0 says that the two never met before the archive');
export type EarlierRecordInput = z.output<typeof earlierRecordInput>;

const playerSearch = z.object({
  status: z.enum(['found', 'ambiguous', 'unknown']),
  candidates: z.array(playerRecord),
});

export const playerCheck = z.object({
  playerOne: playerSearch,
  playerTwo: playerSearch,
  headToHead: z
    .object({
      wins_one: z.int(),
      wins_two: z.int(),
      matches: z.array(z.int()).describe('The meetings that count, oldest first'),
      earlier: z
        .object({ wins_one: z.int(), wins_two: z.int() })
        .optional()
        .describe('From before the archive, and not in the counts above'),
      walkovers: z.array(z.int()),
    })
    .nullable()
    .describe('Null unless both players are found'),
});
export type PlayerCheck = z.infer<typeof playerCheck>;
