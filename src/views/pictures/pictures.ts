import { toPicture } from '../../api/to-model.ts';
import { href } from '../../site/paths.ts';
import {
  PICTURE_FALLBACKS,
  PICTURE_SHAPES,
  SIZED_PICTURES,
  sizedPictureFile,
  type PictureKind,
} from '../../site/picture-paths.ts';
import type { Match, Player, Tournament } from '../../squash/model.ts';
import type { Focus, Picture, PictureCredit } from '../../squash/picture.ts';
import type { Article } from '../articles/published.ts';

/** Only `Picture.astro` draws one, so none appears without its credit. */
export interface PictureView {
  src: string;
  /** A fallback is a drawing, which has one size. */
  srcset?: string;
  width: number;
  height: number;
  isFallback: boolean;
  focus?: Focus;
  caption?: string;
  credit?: PictureCredit;
}

function fallbackView(kind: PictureKind, path: string): PictureView {
  const { width, height } = PICTURE_SHAPES[kind];
  return { src: href(path), width, height, isFallback: true };
}

function pictureView(kind: PictureKind, { hash, focus, caption, credit }: Picture): PictureView {
  const { width, height, widths, focus: usual } = PICTURE_SHAPES[kind];
  const link = (size: number): string => href(SIZED_PICTURES + sizedPictureFile(hash, size));
  return {
    src: link(widths[1]),
    srcset: widths.map((size) => `${link(size)} ${size}w`).join(', '),
    width,
    height,
    isFallback: false,
    focus: focus ?? usual,
    ...(caption && { caption }),
    ...(credit && { credit }),
  };
}

export function playerPicture(player: Player | undefined): PictureView {
  if (player?.picture) return pictureView('player', player.picture);
  return fallbackView('player', PICTURE_FALLBACKS[player?.draw ?? 'generic']);
}

export function tournamentPicture({ picture }: Tournament): PictureView {
  if (picture) return pictureView('tournament', picture);
  return fallbackView('tournament', PICTURE_FALLBACKS.generic);
}

/** A piece with no lead picture shows no stand-in. */
export function articlePicture(article: Article): PictureView | null {
  const picture = toPicture(article);
  return picture && pictureView('article', picture);
}

export function matchPicture({ picture }: Match): PictureView | null {
  return picture ? pictureView('article', picture) : null;
}

/** Free licences ask that a change be stated. */
export function creditLabel({ licence }: PictureCredit, subject?: string): string {
  return `Photo${subject ? ` of ${subject}` : ''}${licence ? ' (cropped)' : ''}:`;
}
