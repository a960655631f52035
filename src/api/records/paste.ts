import { z } from 'zod';
import { DRAW_NAMES, SCHEDULES } from '../../squash/model.ts';
import { line, optionalText } from '../fields/values.ts';
import { difference } from './import.ts';
import { RESULT_STATUSES } from './match.ts';
import { choices, question } from './question.ts';

const lineNumber = z.int().positive().describe('As an editor counts lines, from 1');

const playerCorrection = z
  .object({
    name: line().describe('Read in place of the pasted name'),
    id_name: line().describe('The known player meant. A new spelling is kept as an alias'),
    seed: line(),
  })
  .partial();
export type PlayerCorrection = z.infer<typeof playerCorrection>;

const pasteCorrection = z
  .object({
    leave_out: z.boolean(),
    date: z.union([z.iso.date(), z.literal('')]),
    time: line(),
    round: line(),
    draw: z.enum(DRAW_NAMES),
    court: line(),
    player_one: playerCorrection,
    player_two: playerCorrection,
    winner: z.literal([0, 1]).nullable().describe('A position in players; null makes it a fixture'),
    score: line().describe("From the winner's side"),
    status: z.enum(RESULT_STATUSES),
    schedule: z.enum(SCHEDULES),
  })
  .partial()
  .describe('What is left out stays as it was read. Empty text takes back what the line says');
export type PasteCorrection = z.infer<typeof pasteCorrection>;

export const pasteInput = z.object({
  text: z.string().describe('Results and orders of play, as tournament sites print them'),
  tourn_id: z.int().positive().optional().describe('The current tournament when left out'),
  round: z.string().max(60).optional().describe('For lines under no round heading'),
  date: z.iso.date().optional().describe('YYYY-MM-DD, for new matches under no date heading'),
  date_overrides: z
    .boolean()
    .optional()
    .describe(
      'Puts date before the headings: for the fixtures, or for the results of a text that has none',
    ),
  draw: z.enum(DRAW_NAMES).optional().describe('For lines under no heading that names a draw'),
  choices: choices.optional(),
  corrections: z
    .record(z.string(), pasteCorrection)
    .optional()
    .describe("By each match's key. One whose line has since been edited is ignored"),
});
export type PasteInput = z.infer<typeof pasteInput>;

const pastedPlayer = z.object({
  name: z.string().describe("The archive's spelling of a known player, else as pasted"),
  written: z.string().describe('The name as pasted'),
  id_name: optionalText.describe('Null for a new player, or one in doubt'),
  state: z.enum(['known', 'new', 'in_doubt']),
  seed: optionalText,
  country: optionalText,
});
export type PastedPlayer = z.infer<typeof pastedPlayer>;

const pastedMatch = z.object({
  key: z.string().describe('Its key in corrections'),
  line: lineNumber,
  text: z.string().describe('The line as pasted'),
  kind: z.enum(['result', 'fixture']),
  action: z
    .enum(['add', 'update', 'unchanged', 'in_doubt'])
    .describe('What confirming does to the archive; in_doubt until its doubts are answered'),
  match_id: z.int().nullable().describe('The stored match that it updates or leaves unchanged'),
  draw: z.enum(DRAW_NAMES).nullable().describe('Null only while in doubt'),
  round: optionalText.describe('Null only while in doubt'),
  date: optionalText.describe('YYYY-MM-DD'),
  time: optionalText.describe("HH:MM on the venue's clock"),
  court: optionalText,
  schedule: z.enum(SCHEDULES),
  players: z.tuple([pastedPlayer, pastedPlayer]).describe('In the order pasted'),
  result: z
    .object({
      winner: z.literal([0, 1]).describe('A position in players'),
      score: z.string().describe("From the winner's side; empty when unknown"),
      minutes: z.int().nullable(),
      status: z.enum(RESULT_STATUSES),
    })
    .nullable()
    .describe('Null for a fixture, and while the winner is in doubt'),
  differences: z
    .array(difference)
    .describe('What an update changes or takes away, or a new match’s result and day'),
});
export type PastedMatch = z.infer<typeof pastedMatch>;

export const pasteReview = z.object({
  tourn_id: z.int().describe('The tournament that the text was read for'),
  matches: z.array(pastedMatch).describe('In the order of their lines'),
  doubts: z.array(question).describe('Open and answered. An answer may raise another doubt'),
  problems: z
    .array(z.object({ line: lineNumber, message: z.string() }))
    .describe('Worth a look, such as an impossible score; they do not stop a confirmation'),
  skipped: z
    .array(
      z.object({
        line: lineNumber,
        text: z.string(),
        reason: z.string(),
        key: z.string().optional().describe('Of a match that a correction leaves out'),
      }),
    )
    .describe('Lines that make no match. Blank lines and headings that were used are left out'),
});
export type PasteReview = z.infer<typeof pasteReview>;

export const pasteOutcome = z.object({
  tourn_id: z.int(),
  results: z.int().describe('Results recorded or corrected'),
  fixtures: z.int().describe('Fixtures made or changed'),
  unchanged: z.int().describe('Lines that the archive already held'),
  skipped: z.int().describe('Lines that made no match'),
  draft_ids: z.array(z.int()).describe('The drafts made, in the order of their lines'),
});
export type PasteOutcome = z.infer<typeof pasteOutcome>;
