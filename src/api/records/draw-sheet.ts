import { z } from 'zod';
import { DRAW_NAMES } from '../../squash/model.ts';
import { drawAddress, MOST_PLACES } from './draw.ts';
import { line } from '../fields/values.ts';
import { importProblem, importReport } from './import.ts';
import { choices, question } from './question.ts';

const sheetEntrant = z.object({
  name: line().min(1),
  id_name: line().optional().describe('Absent for a new player, or one in doubt'),
  seed: line(10).optional(),
  country: line().optional(),
  candidates: z
    .array(z.string())
    .optional()
    .describe('For a name in doubt, the players it may mean. Take it off once answered'),
});
export type SheetEntrant = z.infer<typeof sheetEntrant>;

const sheetPlaces = z
  .array(z.union([sheetEntrant, z.literal('bye')]).nullable())
  .max(MOST_PLACES)
  .describe('From top to bottom; null while a place is open');
export type SheetPlace = z.infer<typeof sheetPlaces>[number];

export const sheetInput = drawAddress.extend({
  text: z.string().describe('A draw as sites print it. Its headings come before draw'),
  choices: choices.optional(),
  places: sheetPlaces
    .optional()
    .describe('Checked places, to hear what saving them asks. The text is then not read'),
});
export type SheetInput = z.output<typeof sheetInput>;

export const sheetReview = z.object({
  draws: z.array(z.object({ draw: z.enum(DRAW_NAMES), places: sheetPlaces })),
  questions: z.array(question).describe('Open and answered. An answered name has no candidates'),
  changes: importReport.shape.changes.describe('What saving these places as they are would do'),
  problems: z.array(importProblem).describe('What was left unread, or deserves a look'),
});
export type SheetReview = z.infer<typeof sheetReview>;

export const checkedSheet = drawAddress.extend({
  places: sheetPlaces,
  choices: choices
    .optional()
    .describe('Unanswered, a replaced player’s pick is withdrawn and her preview becomes a draft'),
});
export type CheckedSheet = z.output<typeof checkedSheet>;
