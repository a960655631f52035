import { z } from 'zod';
import { DRAW_NAMES } from '../../squash/model.ts';
import { clearable, line, orNumber, recordId, storedId, webAddress } from '../fields/values.ts';
import { matchRecord } from './match.ts';

export const MOST_PLACES = 128;

export const placeRecord = z
  .union([z.object({ id_name: z.string(), seed: z.string().optional() }), z.literal('bye')])
  .nullable()
  .describe('A player, a bye, or null while unknown');
export type PlaceRecord = z.infer<typeof placeRecord>;

export const creditRecord = z
  .object({ title: z.string(), url: z.string() })
  .describe('The page that the draw was taken from');

const placeInput = z
  .union(
    [z.object({ id_name: line().min(1), seed: clearable(orNumber(line(10))) }), z.literal('bye')],
    {
      error: 'expected a player as {id_name, seed}, "bye", or null while unknown',
    },
  )
  .nullable();

export const drawAddress = z.object({ tourn_id: recordId, draw: z.enum(DRAW_NAMES) });
export type DrawAddress = z.output<typeof drawAddress>;

export const placesInput = drawAddress.extend({
  places: z
    .array(placeInput)
    .max(MOST_PLACES)
    .describe('From top to bottom, a power of two in number'),
  credit: clearable(z.object({ title: line().min(1), url: webAddress })),
});
export type PlacesInput = z.output<typeof placesInput>;

export const drawWithChances = z.object({
  tourn_id: storedId,
  draw: z.enum(DRAW_NAMES),
  stored: z.boolean().describe('False if the places were inferred from the matches'),
  places: z.array(placeRecord).describe('From top to bottom; empty if there is no bracket'),
  credit: creditRecord.nullable(),
  chances: z.array(
    z.object({
      id_name: z.string(),
      title: z.number(),
      reach: z
        .record(z.string(), z.number())
        .describe('By round name, the chance of playing in it'),
    }),
  ),
});
export type DrawWithChances = z.infer<typeof drawWithChances>;

export const groupFixturesReport = z.object({
  added: z.int().describe('The pairs that were given a fixture'),
  removed: z.int().describe('The fixtures that the groups no longer have'),
  strays: z.array(matchRecord).describe('In neither group, and kept as they hold the owner’s work'),
});
export type GroupFixturesReport = z.infer<typeof groupFixturesReport>;

export const CONFLICT_WAYS = ['replace', 'place', 'trash'] as const;
export type ConflictWay = (typeof CONFLICT_WAYS)[number];

export const drawConflict = z.object({
  match: matchRecord.describe(
    'The draw does not lead to it, and it holds work or was entered by hand',
  ),
  message: z.string().describe('What happened and what the match holds, for a person'),
  cause_id: storedId.nullable().describe('The earlier match whose result now says otherwise'),
  ways: z
    .array(
      z.object({
        way: z.enum(CONFLICT_WAYS),
        label: z.string(),
        effect: z.string(),
        outcome: z.string(),
      }),
    )
    .describe(
      'Each way to settle it, with its button’s words, what it does, and what to say once it is done',
    ),
});
export type DrawConflict = z.infer<typeof drawConflict>;

export const settleInput = z.object({ way: z.enum(CONFLICT_WAYS) });
