import { z } from 'zod';
import { ARTICLE_FIELDS } from '../fields/article.ts';
import { inputSchema, recordSchema } from '../fields/schemas.ts';
import {
  clearable,
  dayInYears,
  flag,
  idToUpdate,
  instant,
  line,
  optionalText,
  orDigits,
  recordId,
  storedId,
  writing,
} from '../fields/values.ts';
import { tidyFormerPath } from '../../site/former-paths.ts';
import { DRAW_NAMES } from '../../squash/model.ts';
import { LIMITS } from '../limits.ts';
import { pictureFocus, pictureTerms } from './picture.ts';

const hash = z.string().max(64);
const hashes = z.object({ title: hash, standfirst: hash, byline: hash, body: hash, timing: hash });

/** What it takes to tell the owner's later edits from those made on the old blog. */
export const articleOrigin = z.object({
  key: hash,
  /** Of each part, as the last export gave it. */
  given: hashes.extend({ lead: hash, paths: hash }),
  /** Of the text as the import left it, with its pictures and links in place. */
  written: hash,
  /** Readers had it there before it came here. */
  was_out: z.literal(true).optional(),
  /** The day of its date by the old blog's clock, where that is not UTC's. */
  day: z.iso.date().optional(),
});
export type ArticleOrigin = z.infer<typeof articleOrigin>;

export const articleRecord = recordSchema(ARTICLE_FIELDS, {
  id: storedId,
  title: z.string().describe('The headline'),
  body: z.string().describe('Markdown'),
  picture: optionalText.describe("Changes with the picture's content"),
  picture_terms: pictureTerms
    .optional()
    .describe('The rest of the credit, whose author is picture_credit'),
  picture_focus: pictureFocus.optional(),
  tourn_id: storedId.nullable(),
  tells_results: z.boolean().describe('While they are fresh, lists label it and hide its headline'),
  results_unstated: z
    .boolean()
    .optional()
    .describe('Set on a draft whose tells_results is settled when it first goes out'),
  draft: z.boolean(),
  publish_at: optionalText.describe('When a waiting draft goes out'),
  published_at: optionalText.describe('When it first went out, or the date that it was given'),
  former_paths: z.array(z.string()).optional().describe('Addresses that redirect to it'),
  origin: articleOrigin.optional().describe('Of a post that moved in from another blog'),
  is_old_post: z.boolean().optional().describe('It went out on another blog, and so is no news'),
  published_on: z
    .string()
    .optional()
    .describe('The day that its old blog showed, where that is not the day of published_at'),
  updated_at: z.string(),
  version: z.int(),
  url: z.string(),
});
export type ArticleRecord = z.infer<typeof articleRecord>;

export const trashedArticle = articleRecord.extend({ deleted_at: z.string() });
export type TrashedArticle = z.infer<typeof trashedArticle>;

export const formerPaths = z.array(z.string().overwrite(tidyFormerPath)).max(LIMITS.formerPaths);

export const articleInput = inputSchema(ARTICLE_FIELDS, {
  id: idToUpdate,
  title: line().optional(),
  body: writing(LIMITS.writeUpCharacters).optional(),
  tourn_id: clearable(recordId),
  tells_results: clearable(flag).describe(
    'If never sent, it is true of an article that first goes out while a result is unknown',
  ),
  draft: flag.optional(),
  publish_at: clearable(instant),
  published_at: clearable(instant).describe(
    'Its date, in the past. A draft keeps it for when it goes out, and only a draft can lose it',
  ),
  former_paths: clearable(formerPaths).describe(
    'Paths on this site that redirect to it, such as /2019/05/my-post/ or /?p=123',
  ),
  version: clearable(orDigits(z.int())),
  request_id: clearable(line()).describe(
    'Any text of your own. Adding again with it updates the article that it first added',
  ),
}).describe('A new article needs title and body. Only a draft may have an empty body');
export type ArticleInput = z.output<typeof articleInput>;

export const generationOrder = z.object({
  kind: z.enum(['draw-preview', 'round-up']),
  tourn_id: recordId,
  draw: z.enum(DRAW_NAMES).optional().describe('Left out, it covers both'),
  day: dayInYears.optional().describe('Of a round-up. Left out, the last day with a result'),
});
export type GenerationOrder = z.output<typeof generationOrder>;

export const generatedArticle = articleRecord
  .pick({ title: true, body: true, tells_results: true })
  .extend({ standfirst: z.string(), tourn_id: storedId });
export type GeneratedArticle = z.infer<typeof generatedArticle>;
