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

/** Longer than this, in either direction, and a picture is trimmed to it. */
const LONGEST_SHAPE = { wide: 3, tall: 2 / 3 };

/** It covers the kind's frame and keeps its own shape, so that any focal point can be chosen later. */
async function cover(upload: Sharp, kind: PictureKind): Promise<Sharp> {
  const { width, height, focus } = PICTURE_SHAPES[kind];
  const { autoOrient: own } = await upload.metadata();
  const ratio = Math.min(Math.max(own.width / own.height, LONGEST_SHAPE.tall), LONGEST_SHAPE.wide);
  const covering = upload.resize(
    Math.round(Math.max(width, height * ratio)),
    Math.round(Math.max(height, width / ratio)),
    { position: focus.y === 0 ? 'top' : 'centre' },
  );
  return kind === 'player' ? covering : covering.flatten({ background: 'white' });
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
  const { format, widths, width: frameWidth } = PICTURE_SHAPES[kind];
  const { data, info } = await (
    await cover(upload, kind)
  )
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { default: sharp } = await import('sharp');
  const pixels = (): Sharp =>
    sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });

  const [full, sized] = await Promise.all([
    (format === 'png' ? pixels().png() : pixels().jpeg()).toBuffer(),
    Promise.all(
      widths.map(async (width) => ({
        width,
        bytes: await pixels()
          .resize(Math.round((info.width * width) / frameWidth))
          .webp({ quality: 75 })
          .toBuffer(),
      })),
    ),
  ]);

  const picture = hashOf([full, ...sized.map(({ bytes }) => bytes)]);
  const files = new Map([[fullPictureFile(kind, picture), full]]);
  for (const { width, bytes } of sized) files.set(sizedPictureFile(picture, width), bytes);
  return { picture, files };
}
