import { z } from 'zod';
import { line, optionalText, recordId, storedId } from '../fields/values.ts';
import { pictureRecord } from './picture.ts';

export const pictureHolder = z
  .object({
    id_name: line().optional(),
    tourn_id: recordId.optional(),
    article_id: recordId.optional(),
    match_id: recordId.optional(),
  })
  .describe('One player, tournament, article or match');
export type PictureHolder = z.output<typeof pictureHolder>;

export const earlierPicture = z.object({
  id: storedId,
  id_name: optionalText,
  tourn_id: storedId.nullable(),
  article_id: storedId.nullable(),
  match_id: storedId.nullable(),
  ...pictureRecord.shape,
  replaced_at: z.string(),
});
export type EarlierPicture = z.infer<typeof earlierPicture>;
