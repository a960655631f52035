import anyAscii from 'any-ascii';

/** Keeps two joined slugs well inside the 255 bytes of a file name. */
const MAX_SLUG_LENGTH = 80;

/** Transliteration would spell these out, as `trophy` or `tm`. */
const SYMBOLS = /[\p{So}\p{Extended_Pictographic}\p{Emoji_Modifier}]/gu;

/** Lowercase ASCII words joined by hyphens, safe on any host. Empty if the text has no letters. */
export function slugify(text: string): string {
  return anyAscii(
    text
      .normalize('NFC')
      .replace(SYMBOLS, ' ')
      .replace(/[’‘´ʼ]/g, "'"),
  )
    .toLowerCase()
    .replace(/['`]/g, '')
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, MAX_SLUG_LENGTH)
    .replace(/^-|-$/g, '');
}

/** A slug for the name that is not taken yet: `ann-one`, then `ann-one-2`. */
export function freeSlug(name: string, isTaken: (slug: string) => boolean): string {
  const stem = slugify(name) || 'player';
  let slug = stem;
  for (let suffix = 2; isTaken(slug); suffix++) slug = `${stem}-${suffix}`;
  return slug;
}
