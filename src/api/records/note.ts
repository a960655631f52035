import { z } from 'zod';
import { line, prose, recordId, storedId } from '../fields/values.ts';
import { LIMITS } from '../limits.ts';
import { fromModel } from './match.ts';

const tap = z.object({
  pick: z
    .object({ winner: line(), games: line(3).nullable(), from_model: fromModel })
    .nullable()
    .describe('Null takes the saved pick back'),
  pair: line(1_000).describe("The two players' id_names, sorted, with a space between"),
  over: line().describe('The predictionString that was saved when the tap was made'),
});
export type Tap = z.infer<typeof tap>;

export const noteRecord = z
  .object({
    match_id: storedId,
    tap: tap.nullable(),
    line: z.string().describe("To become the write-up's last paragraph"),
    is_held: z
      .boolean()
      .nullable()
      .describe(
        "Whether a draft stays one, or a public match's tap and line stay unsent; null leaves it to the desk",
      ),
    is_pasted: z.boolean().describe('A paste made this draft, and it has not gone out yet'),
  })
  .describe('What the owner has tapped and typed for a match, and not yet published');
export type NoteRecord = z.infer<typeof noteRecord>;

const noteInput = z.object({
  match_id: recordId,
  tap: tap.nullable().optional(),
  line: prose(LIMITS.writeUpCharacters).optional(),
  line_was: z.string().optional().describe('The line as last read. Any other is kept as well'),
  is_held: z.boolean().nullable().optional(),
});
export type NoteInput = z.output<typeof noteInput>;

export const notesInput = z.object({ notes: z.array(noteInput) });
