import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import type { ApiError } from '../../../api/errors.ts';
import { refusal } from '../rows/refusal.ts';

export function wrongFormat(name: string): ApiError {
  const message = `The file is ${name}. Save the table as CSV or as an Excel workbook (.xlsx).`;
  return refusal([{ line: 1, message }]);
}

/** A few names are too little to tell the world's other code pages from Windows-1252. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];
const OPENING_CHARACTERS = 2_000;
/** What accents become in a file of any other encoding, or of two. No name is spelt so. */
const GARBLED =
  /[\uFFFD\x81\x8D\x8F\x90\x9D]|\p{Ll}[ŽŠŸŒ]|\p{L}[‡ˆ‰ƒ„‚‹›³¹£¤¢]\p{Ll}|[ÃÄÅ][\xA1-\xBF€‚„†‡‰Š‹Œ˜™š›œžŸ]|â€/u;

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The text of a file, with one kind of line end. */
export function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
  });
  // The detector spells encodings as Python does, and names none for a text that starts like "BMW".
  const label = encoding?.replace(/-sig$|-(?=[bl]e$)/i, '');
  const text = legacyHookDecode(bytes, label).replace(/\r\r\n|\r\n?/g, '\n');

  const opening = text.slice(0, OPENING_CHARACTERS);
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(opening)) throw wrongFormat('a web page or XML');
  const garbledAt = /^utf/i.test(encoding ?? '') ? -1 : text.search(GARBLED);
  if (garbledAt < 0) return text;
  const message = 'Expected UTF-8, UTF-16 or Windows-1252 text. Save the file as "CSV UTF-8".';
  throw refusal([{ line: 1 + countLineEnds(text.slice(0, garbledAt)), message }]);
}
