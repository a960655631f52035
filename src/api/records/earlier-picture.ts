import { z } from 'zod';
import { line, optionalText, recordId, storedId } from '../fields/values.ts';
import { pictureCreditRecord } from './player.ts';

export const pictureHolder = z
  .object({
    id_name: line().optional(),
    tourn_id: recordId.optional(),
    article_id: recordId.optional(),
  })
  .describe('One player, tournament or article. With none, the pictures of all');
export type PictureHolder = z.output<typeof pictureHolder>;

export const earlierPicture = z.object({
  id: storedId,
  id_name: optionalText,
  tourn_id: storedId.nullable(),
  article_id: storedId.nullable(),
  picture: z.string(),
  caption: optionalText,
  credit: pictureCreditRecord.nullable().describe("An article's credit is the author"),
  replaced_at: z.string(),
});
export type EarlierPicture = z.infer<typeof earlierPicture>;
