import { ApiError, badField } from '../../api/errors.ts';
import type {
  PictureCreditInput,
  PictureCreditRecord,
  PictureRecord,
} from '../../api/records/picture.ts';
import { pictureOf, type Pictured } from '../../api/rules/picture-rules.ts';

export function toCredit(given: PictureCreditInput): PictureCreditRecord {
  const { author, licence = null, licence_url = null, source_url = null, is_own } = given;
  return { author, licence, licence_url, source_url, ...(is_own && { is_own }) };
}

/** The record's picture, unless the caller means one that it no longer has. */
export function pictureMeant(
  record: Pictured | undefined,
  meant: string | null | undefined,
): PictureRecord {
  const present = record && pictureOf(record);
  if (!present)
    throw badField('picture_credit', 'There is no picture to credit. Add the picture first.');
  if ((meant ?? present.picture) === present.picture) return present;
  throw new ApiError('clash', 'The picture was changed elsewhere. Check it, then credit it again.');
}
