export const PICTURE_FALLBACKS = {
  women: '/assets/img/profile-female.svg',
  men: '/assets/img/profile-male.svg',
  generic: '/assets/img/placeholder.svg',
} as const;

const MIDDLE = { x: 50, y: 50 };
/** The head is at the top of a tall portrait. */
const TOP = { x: 50, y: 0 };

/**
 * The frame that the full size covers, its format, the widths made as WebP, and the focal point of
 * a picture that has none. A preview's picture has an article's shape.
 */
export const PICTURE_SHAPES = {
  player: { width: 512, height: 512, format: 'png', widths: [176, 352], focus: TOP },
  article: { width: 1600, height: 900, format: 'jpg', widths: [480, 960, 1600], focus: MIDDLE },
  tournament: { width: 1600, height: 800, format: 'jpg', widths: [480, 960, 1600], focus: MIDDLE },
} as const;
export type PictureKind = keyof typeof PICTURE_SHAPES;

/** A picture in a text keeps its own shape, at these widths. */
export const TEXT_PICTURE_WIDTHS = [480, 960, 1600] as const;

/** A logo is stored twice: in its own shape within this box, and as a square icon. */
export const LOGO_SIZES = { width: 720, height: 192, icon: 512 } as const;

/** A file here is named after its content, so it never changes. */
export const SIZED_PICTURES = '/assets/img/sized/';

/** Leaves room for the ending in the 255 bytes of a file name. */
const MAX_STEM_BYTES = 240;

/** Spaces, and whatever has a meaning of its own in an address or a file name. */
const UNSAFE_IN_NAME = /[\s\p{C}/\\?#%:*"<>|[\]]|^\./gu;

/** `picture` is a record's field of that name. */
export function fullPictureFile(kind: PictureKind, picture: string): string {
  return `${picture}-full.${PICTURE_SHAPES[kind].format}`;
}

export function sizedPictureFile(picture: string, width: number): string {
  return `${picture}-${width}.webp`;
}

export function logoFiles(picture: string): { logo: string; icon: string } {
  const { width, icon } = LOGO_SIZES;
  return { logo: sizedPictureFile(picture, width), icon: sizedPictureFile(picture, icon) };
}

/** A logo this much wider than it is tall is taken to spell out the site's name, and stands in for it. */
export const isWordmark = ({ width, height }: { width: number; height: number }): boolean =>
  width >= height * 2.5;

export function playerPicturePath(playerId: string): string {
  return `/assets/img/players/${playerId}-h.png`;
}

export function tournamentPicturePath(name: string): string {
  const stem = name.toLowerCase().normalize('NFC').replace(UNSAFE_IN_NAME, '-');
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(MAX_STEM_BYTES));
  return `/assets/img/tournaments/${stem.slice(0, read)}.jpg`;
}
