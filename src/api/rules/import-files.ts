import { LIMITS } from '../limits.ts';

/** How much of a file tells what it is. */
export const OPENING_BYTES = 16_384;

const TEXT_OPENINGS = [
  ['wordpress', /<rss\s[^]*wordpress\.org\/export\/|<wp:wxr_version>/],
  ['ghost', /^\W{0,200}"(?:db|meta|data)"\s*:/],
  ['substack', /^\W{0,9}post_id\W+post_date\W/],
] as const;
type BlogFileKind = 'zip' | (typeof TEXT_OPENINGS)[number][0];

/** The kind of blog's export that a file may be. A workbook is a zip too. */
export function blogFileKind(bytes: Uint8Array): BlogFileKind | undefined {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') return 'zip';
  // Without its zeros, UTF-16 reads like the rest.
  const opening = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES).filter(Boolean));
  return TEXT_OPENINGS.find(([, pattern]) => pattern.test(opening))?.[0];
}

/** The most bytes that a file with this opening may have. */
export function importLimitOf(opening: Uint8Array): number {
  const kind = blogFileKind(opening);
  if (!kind) return LIMITS.importBytes;
  return kind === 'zip' ? LIMITS.blogZipBytes : LIMITS.blogTextBytes;
}
