import { z } from 'zod';

export * from '../rules/answers.ts';

export const question = z.object({
  key: z.string().describe('Its key in choices'),
  kind: z.string().describe('As a key in choices, it answers every question of this kind'),
  line: z.int().positive().describe('As an editor counts lines, from 1'),
  question: z.string(),
  choices: z
    .array(z.object({ value: z.string(), label: z.string() }))
    .describe('Where a line can be left out, the last is to do so, with the value "skip"'),
  chosen: z.string().nullable().describe('The value answered; null while the question is open'),
});
export type Question = z.infer<typeof question>;

export const choices = z
  .record(z.string(), z.string())
  .describe(
    'By a question\'s key, its kind or "all", the value of a choice, or "as_stated". Stale answers are ignored',
  );
export type Choices = z.infer<typeof choices>;

/** A line of a refusal. That of an open question also says how to answer it. */
export const refusedLine = z.object({
  line: question.shape.line,
  message: z.string(),
  ...question.pick({ key: true, kind: true, choices: true }).partial().shape,
});
export type RefusedLine = z.infer<typeof refusedLine>;
