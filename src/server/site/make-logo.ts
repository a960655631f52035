import { formatHex, wcagContrast, type Rgb } from 'culori';
import type { Sharp } from 'sharp';
import { ApiError } from '../../api/errors.ts';
import type { LogoRecord } from '../../api/records/site.ts';
import { GROUNDS } from '../../site/accent.ts';
import { COURT_COLOUR } from '../../site/constants.ts';
import { LOGO_SIZES, logoFiles } from '../../site/picture-paths.ts';
import { hashOf } from '../pictures/make-sizes.ts';

/** Large enough to keep its detail once the empty margins are cut off. */
const WORKING_SIZE = 1600;
const SAMPLE_SIZE = 128;
const HALF_OPAQUE = 128;
/** Below this contrast a stroke is hard to make out. */
const FAINT = 2;
/** A logo needs a ground of its own once this share of its outline is faint on the other. */
const MOST_LOST = 0.15;
/** Phones round an icon's corners off. */
const ICON_MARGIN = 56;
const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };
const QUALITY = { quality: 90, smartSubsample: true };

/** The colours that meet whatever is behind it. White letters within a red badge need no dark ground. */
async function outlineOf(picture: Sharp): Promise<{ colours: Rgb[]; isSeeThrough: boolean }> {
  const sample = picture.resize(SAMPLE_SIZE, SAMPLE_SIZE, { fit: 'fill', kernel: 'nearest' });
  const pixels = await sample.raw().toBuffer();
  const isWithin = (place: number): boolean => place >= 0 && place < SAMPLE_SIZE;
  const offset = (x: number, y: number): number => (y * SAMPLE_SIZE + x) * 4;
  const isInked = (x: number, y: number): boolean =>
    isWithin(x) && isWithin(y) && pixels[offset(x, y) + 3]! >= HALF_OPAQUE;

  const colours: Rgb[] = [];
  let isSeeThrough = false;
  for (let y = 0; y < SAMPLE_SIZE; y++) {
    for (let x = 0; x < SAMPLE_SIZE; x++) {
      if (!isInked(x, y)) isSeeThrough = true;
      else if (![-1, 1].every((step) => isInked(x + step, y) && isInked(x, y + step))) {
        const [r = 0, g = 0, b = 0] = pixels.subarray(offset(x, y), offset(x, y) + 3);
        colours.push({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 });
      }
    }
  }
  return { colours, isSeeThrough };
}

function groundNeeded(outline: Rgb[]): LogoRecord['needs_ground'] {
  const lostOn = (ground: string): number =>
    outline.filter((colour) => wcagContrast(colour, ground) < FAINT).length / outline.length;
  const [onLight, onDark] = [lostOn(GROUNDS.light), lostOn(GROUNDS.dark)];
  if (Math.max(onLight, onDark) < MOST_LOST) return undefined;
  return onLight > onDark ? 'dark' : 'light';
}

/** Never cropped. The icon is opaque, as phones fill what is see-through with black. */
export async function makeLogo(
  upload: Sharp,
): Promise<{ logo: LogoRecord; files: Map<string, Uint8Array> }> {
  const { default: sharp } = await import('sharp');
  const whole = await upload
    .resize(WORKING_SIZE, WORKING_SIZE, { fit: 'inside' })
    .toColourspace('srgb')
    .ensureAlpha()
    .png({ compressionLevel: 0 })
    .toBuffer();
  const { colours, isSeeThrough } = await outlineOf(sharp(whole));
  const [corner] = colours;
  if (!corner) throw new ApiError('bad_input', 'This picture is blank. Choose another.');
  const needs_ground = isSeeThrough ? groundNeeded(colours) : undefined;
  const art = isSeeThrough ? await sharp(whole).trim({ background: CLEAR }).toBuffer() : whole;

  const { data, info } = await sharp(art)
    .resize(LOGO_SIZES.width, LOGO_SIZES.height, { fit: 'inside' })
    .webp(QUALITY)
    .toBuffer({ resolveWithObject: true });

  const plate = needs_ground === 'dark' ? COURT_COLOUR : 'white';
  const background = isSeeThrough ? plate : formatHex(corner);
  const margin = isSeeThrough ? ICON_MARGIN : 0;
  const side = LOGO_SIZES.icon - 2 * margin;
  const icon = await sharp(art)
    .flatten({ background })
    .resize(side, side, { fit: 'contain', background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .webp(QUALITY)
    .toBuffer();

  const picture = hashOf([data, icon]);
  const names = logoFiles(picture);
  return {
    logo: {
      picture,
      width: info.width,
      height: info.height,
      ...(needs_ground && { needs_ground }),
    },
    files: new Map([
      [names.logo, data],
      [names.icon, icon],
    ]),
  };
}
