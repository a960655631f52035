import { z } from 'zod';
import { line } from '../fields/values.ts';
import { LIMITS } from '../limits.ts';

const id = line().min(1);
const serial = z.int().min(1);

/** A merge or an import reads every copy, to rewrite what its texts refer to. */
function isJson(text: string): boolean {
  try {
    JSON.stringify(JSON.parse(text), (_, value: unknown) => value);
    return true;
  } catch {
    return false;
  }
}

export const typingCopy = z
  .object({
    id: id.describe('Chosen by the browser that types. No other writes under it'),
    key: line(1_000).min(1).describe('The form that it was typed in'),
    serial: serial.describe('Rises with each change, so that a late request changes nothing'),
    text: z
      .string()
      .max(LIMITS.typingCopyCharacters)
      .refine(isJson, 'expected a text of JSON')
      .nullable()
      .describe('The typing, as JSON. Null settles the copy, once it is saved or discarded'),
    from: z
      .object({ id, serial })
      .nullable()
      .default(null)
      .describe("Another browser's copy that this one carries on, and which is settled with it"),
  })
  .describe('Typing that the owner has not saved');
export type TypingCopy = z.output<typeof typingCopy>;

export const typingOutcome = z.object({
  is_settled: z.boolean().describe('Whether this typing has been saved or discarded'),
});
