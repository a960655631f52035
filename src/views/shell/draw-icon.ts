import sharp from 'sharp';
import { COURT_COLOUR } from '../../site/constants.ts';
import { loadPicture } from '../site-source.ts';
import type { IconView } from './icons.ts';

const FAVICON_SIZE = 96;

const svgOf = (viewBox: string, shapes: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${shapes}</svg>`;

/** A double-dot ball, as `.ball` in `styles/shell.css` draws it. */
const ballOf = (colour: string): string =>
  `<circle cx="12" cy="12" r="11" fill="${colour}"/>` +
  `<path d="M13 7h0m4 4h0" stroke="${COURT_COLOUR}" stroke-width="3.4" stroke-linecap="round"/>`;

export async function drawIcon(icon: IconView, size: number): Promise<Buffer<ArrayBuffer>> {
  const source =
    'ball' in icon
      ? Buffer.from(svgOf('-5 -5 34 34', ballOf(icon.ball)))
      : await loadPicture(icon.logo);
  const png = sharp(source).resize(size).flatten({ background: COURT_COLOUR }).png();
  return Buffer.from(await png.toBuffer());
}

export async function drawFavicon(icon: IconView): Promise<string> {
  if ('ball' in icon) return svgOf('0 0 24 24', ballOf(icon.ball));
  const png = (await drawIcon(icon, FAVICON_SIZE)).toString('base64');
  return svgOf('0 0 1 1', `<image width="1" height="1" href="data:image/png;base64,${png}"/>`);
}
