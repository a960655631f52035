import { href } from '../../site/paths.ts';
import {
  PICTURE_FALLBACKS,
  PICTURE_SHAPES,
  SIZED_PICTURES,
  sizedPictureFile,
  type PictureKind,
} from '../../site/picture-paths.ts';
import type { PictureCredit } from '../../squash/players/biography.ts';
import type { Player, Tournament } from '../../squash/model.ts';

export interface PictureView {
  src: string;
  /** A fallback is a drawing, which has one size. */
  srcset?: string;
  width: number;
  height: number;
  isFallback: boolean;
  /** Whatever shows the picture shows this too, with `PictureCredit.astro`. */
  credit?: PictureCredit;
}

function pictureView(kind: PictureKind, picture: string | null, fallback: string): PictureView {
  const { width, height, widths } = PICTURE_SHAPES[kind];
  if (!picture) return { src: href(fallback), width, height, isFallback: true };
  const link = (size: number): string => href(SIZED_PICTURES + sizedPictureFile(picture, size));
  const srcset = widths.map((size) => `${link(size)} ${size}w`).join(', ');
  return { src: link(widths[1]), srcset, width, height, isFallback: false };
}

export function playerPicture(player: Player | undefined): PictureView {
  const fallback = PICTURE_FALLBACKS[player?.draw ?? 'generic'];
  const view = pictureView('player', player?.picture ?? null, fallback);
  return player?.pictureCredit ? { ...view, credit: player.pictureCredit } : view;
}

export function tournamentPicture({ picture }: Tournament): PictureView {
  return pictureView('tournament', picture, PICTURE_FALLBACKS.generic);
}

/** An article with no picture shows no stand-in. */
export function articlePicture({ picture }: { picture: string | null }): PictureView | null {
  return picture ? pictureView('article', picture, PICTURE_FALLBACKS.generic) : null;
}
