import { playerPath } from '../../site/page-urls.ts';
import {
  fullPictureFile,
  PICTURE_SHAPES,
  SIZED_PICTURES,
  sizedPictureFile,
  type PictureKind,
} from '../../site/picture-paths.ts';
import { idPathOf, type LinkTarget } from '../../site/short-links.ts';
import { pictureOfFile } from '../pictures/send-picture.ts';

/** The files that visitors get now. */
export interface LiveRelease {
  hashes: ReadonlyMap<string, string>;
  /** The address of the page whose address starts so, as `/preview/12` does. */
  pageOf(idPath: string): string | undefined;
}

/** The page's address in the live release, if it is there. */
export function livePath(live: LiveRelease, target: LinkTarget): string | undefined {
  if (target.kind === 'page') return target.path;
  if (target.kind !== 'player') return live.pageOf(idPathOf(target));
  const path = playerPath(target.id);
  return live.hashes.has(`${path}/index.html`) ? path : undefined;
}

/** A release has a full size under its record's name, so that is known by its smaller ones. */
export function hasLivePicture({ hashes }: LiveRelease, file: string): boolean {
  const picture = pictureOfFile(file);
  const sizes = (Object.keys(PICTURE_SHAPES) as PictureKind[])
    .filter((kind) => fullPictureFile(kind, picture) === file)
    .map((kind) => sizedPictureFile(picture, PICTURE_SHAPES[kind].widths[0]));
  return [file, ...sizes].some((each) => hashes.has(SIZED_PICTURES + each));
}
