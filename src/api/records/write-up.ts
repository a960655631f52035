import { z } from 'zod';

export const earlierWriteUp = z.object({
  id: z.int(),
  summary: z.string(),
  replaced_at: z.string(),
});
export type EarlierWriteUp = z.infer<typeof earlierWriteUp>;

export const firstDraft = z.object({
  headline: z.string(),
  summary: z.string().describe('Markdown'),
});
export type FirstDraft = z.infer<typeof firstDraft>;

export const staleWriteUp = z.object({
  match_id: z.int(),
  title: z.string(),
  changes: z
    .array(z.object({ match_id: z.int(), text: z.string() }))
    .describe('What has happened to the matches that its facts rest on'),
});
export type StaleWriteUp = z.infer<typeof staleWriteUp>;
