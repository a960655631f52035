import { z } from 'zod';
import { clearable, line, optionalText, webAddress } from '../fields/values.ts';
import { LIMITS } from '../limits.ts';

const percent = z.int().min(0).max(100);

export const pictureFocus = z
  .object({ x: percent, y: percent })
  .describe('The point that every crop keeps, in per cent from the left and from the top');

export const pictureTerms = z.object({
  licence: optionalText,
  licence_url: optionalText,
  source_url: optionalText,
  is_own: z.literal(true).optional().describe('The owner holds the rights to it'),
});

export const pictureCreditRecord = z.object({ author: z.string(), ...pictureTerms.shape });
export type PictureCreditRecord = z.infer<typeof pictureCreditRecord>;

export const pictureRecord = z
  .object({
    picture: z.string().describe("Changes with the picture's content"),
    caption: optionalText,
    credit: pictureCreditRecord.nullable(),
    focus: pictureFocus.nullable(),
  })
  .describe('A picture with its details, which go when it does');
export type PictureRecord = z.infer<typeof pictureRecord>;

export const pictureCreditInput = z.object({
  author: line().min(1),
  licence: clearable(line()),
  licence_url: clearable(webAddress),
  source_url: clearable(webAddress),
  is_own: z.boolean().optional(),
});
export type PictureCreditInput = z.output<typeof pictureCreditInput>;

export const meantPicture = clearable(line()).describe(
  'The picture that is meant. If it has been replaced, 409',
);

export const pictureDetailsInput = z.object({
  picture: meantPicture,
  caption: clearable(line(LIMITS.standfirstCharacters)).describe(
    'Only a lead picture has one. It is dropped from any other',
  ),
  credit: clearable(pictureCreditInput),
  focus: clearable(pictureFocus),
});
export type PictureDetailsInput = z.output<typeof pictureDetailsInput>;
