import { createHash } from 'node:crypto';
import type { TextPicture } from '../../api/writing/marks.ts';
import {
  fullPictureFile,
  PICTURE_SHAPES,
  sizedPictureFile,
  TEXT_PICTURE_WIDTHS,
  type PictureKind,
} from '../../site/picture-paths.ts';
import type { Sharp } from 'sharp';

export interface MadePicture {
  /** The hash of the content: the record's `picture`. */
  picture: string;
  files: Map<string, Uint8Array>;
}

function crop(upload: Sharp, kind: PictureKind): Sharp {
  const { width, height } = PICTURE_SHAPES[kind];
  // The head is at the top of a tall portrait.
  if (kind === 'player') return upload.resize(width, height, { position: 'top' });
  return upload.resize(width, height).flatten({ background: 'white' });
}

export const hashOf = (files: Uint8Array[]): string =>
  files
    .reduce((hash, bytes) => hash.update(bytes), createHash('sha256'))
    .digest('hex')
    .slice(0, 20);

/** Uncropped, and never enlarged. Sharp writes none of the upload's metadata. */
export async function makeTextSizes(upload: Sharp): Promise<MadePicture & TextPicture> {
  const sized = await Promise.all(
    TEXT_PICTURE_WIDTHS.map(async (size) => ({
      size,
      ...(await upload
        .clone()
        .resize(size, size * 2, { fit: 'inside', withoutEnlargement: true })
        .webp({ quality: 75 })
        .toBuffer({ resolveWithObject: true })),
    })),
  );
  const picture = hashOf(sized.map(({ data }) => data));
  const { width = 1, height = 1 } = sized.at(-1)?.info ?? {};
  const files = new Map(sized.map(({ size, data }) => [sizedPictureFile(picture, size), data]));
  return { picture, width, height, files };
}

/** Every size is made from bare pixels, so none can carry the upload's metadata. */
export async function makeSizes(upload: Sharp, kind: PictureKind): Promise<MadePicture> {
  const { format, widths } = PICTURE_SHAPES[kind];
  const { data, info } = await crop(upload, kind).raw().toBuffer({ resolveWithObject: true });
  const { default: sharp } = await import('sharp');
  const pixels = (): Sharp =>
    sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });

  const [full, sized] = await Promise.all([
    (format === 'png' ? pixels().png() : pixels().jpeg()).toBuffer(),
    Promise.all(
      widths.map(async (width) => ({
        width,
        bytes: await pixels().resize(width).webp({ quality: 75 }).toBuffer(),
      })),
    ),
  ]);

  const picture = hashOf([full, ...sized.map(({ bytes }) => bytes)]);
  const files = new Map([[fullPictureFile(kind, picture), full]]);
  for (const { width, bytes } of sized) files.set(sizedPictureFile(picture, width), bytes);
  return { picture, files };
}
