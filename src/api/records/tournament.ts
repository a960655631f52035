import { z } from 'zod';
import { inputSchema, recordSchema } from '../fields/schemas.ts';
import { TOURNAMENT_FIELDS } from '../fields/tournament.ts';
import { FORMAT_CODES } from '../../squash/rules/formats.ts';
import { DRAW_NAMES } from '../../squash/model.ts';
import { LEVELS } from '../../squash/tour/levels.ts';
import { creditRecord, placeRecord } from './draw.ts';
import { pictureCreditRecord, pictureFocus } from './picture.ts';
import {
  clearable,
  day,
  flag,
  formatCode,
  idToUpdate,
  line,
  optionalText,
  orDigits,
  orNumber,
  requestId,
  storedId,
} from '../fields/values.ts';

const drawRecord = z.object({
  format: z.enum(FORMAT_CODES),
  groups: z.array(z.object({ name: z.string(), players: z.array(z.string()) })),
  best_of: z.record(z.string(), z.literal([3, 5])).describe('By round name'),
  places: z.array(placeRecord).optional().describe('The draw as entered, if it was'),
  credit: creditRecord.optional(),
  fixtures: z.literal(true).optional().describe('The groups’ fixtures were asked for'),
});
export type DrawRecord = z.infer<typeof drawRecord>;

export const tournamentRecord = recordSchema(TOURNAMENT_FIELDS, {
  tourn_id: storedId,
  name: z.string(),
  tFormat: z.enum(FORMAT_CODES),
  start_date: optionalText,
  end_date: z.string(),
  place_zones: z
    .array(z.string())
    .optional()
    .describe('With no time_zone, the zones that its place may be in. A single one is used'),
  draws: z.partialRecord(z.enum(DRAW_NAMES), drawRecord),
  sudden_death: z.boolean(),
  picture: optionalText,
  picture_credit: pictureCreditRecord.optional(),
  picture_focus: pictureFocus.optional(),
  draw_tiers: z
    .partialRecord(z.enum(DRAW_NAMES), z.string())
    .optional()
    .describe("The tier of each draw that does not have the tournament's"),
  holders: z
    .partialRecord(z.enum(DRAW_NAMES), z.string())
    .optional()
    .describe("The name of each draw's last champion, who need not be in the archive"),
  inferred_series: z.string().optional().describe('The series again, if nobody typed it'),
  url: z.string(),
});
export type TournamentRecord = z.infer<typeof tournamentRecord>;

const group = z.object({ name: line().min(1), players: z.array(line()).max(16) });

export const drawInput = z.object({
  format: clearable(formatCode),
  groups: clearable(z.array(group).max(16)),
  best_of: clearable(z.record(z.string(), orDigits(z.literal([3, 5])))),
});
export type DrawInput = z.output<typeof drawInput>;

const textByDraw = clearable(z.partialRecord(z.enum(DRAW_NAMES), clearable(line())));

export const tournamentInput = inputSchema(TOURNAMENT_FIELDS, {
  tourn_id: idToUpdate,
  name: line().min(1).optional(),
  tFormat: clearable(formatCode),
  start_date: clearable(day),
  end_date: day.optional(),
  time_zone: clearable(line().describe('Such as Africa/Cairo. Left empty, it follows the place')),
  draws: clearable(z.partialRecord(z.enum(DRAW_NAMES), drawInput.nullable())),
  sudden_death: flag.optional(),
  prize_money: clearable(orNumber(line())),
  level: clearable(
    line()
      .refine(
        (text) => LEVELS.some((level) => level === text),
        `expected one of ${LEVELS.join(', ')}`,
      )
      .describe(`One of ${LEVELS.join(', ')}. Left empty, it is read from the tier`),
  ),
  draw_tiers: textByDraw,
  holders: textByDraw,
  inferred_series: z
    .string()
    .nullish()
    .describe('As it was read. A series that equals it is not taken as typed'),
  request_id: requestId,
}).describe('A new tournament needs name and end_date');
export type TournamentInput = z.output<typeof tournamentInput>;
