import { isUtf8 } from 'node:buffer';
import type { ApiError } from '../../../api/errors.ts';
import { refusal } from '../rows/refusal.ts';

export function wrongFormat(name: string): ApiError {
  const message = `The file is ${name}. Save the table as CSV or as an Excel workbook (.xlsx).`;
  return refusal([{ line: 1, message }]);
}

const SAMPLE_BYTES = 2_000;
/** What the accents of Mac and DOS code pages become when they are read as Windows-1252. */
const MISREAD_ACCENT = /[\x81\x8D\x8F\x90\x9D]|\p{Ll}[ŽŠŸŒ]|\p{L}[‡ˆ‰ƒ„‚‹›³¹£¤¢]\p{Ll}/u;
const BYTES_OF_UTF8_LETTER = /[\xC3-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}/;

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, each Latin letter still has a zero byte on one side.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const hasZeros = (side: number): boolean =>
    sample.filter((byte, at) => byte === 0 && at % 2 === side).length > sample.length / 8;
  if (hasZeros(1)) return 'utf-16le';
  return hasZeros(0) ? 'utf-16be' : undefined;
}

/** Line by line, as files that were joined together can differ in encoding. */
function decodeWindows(bytes: Uint8Array): string {
  const windows = new TextDecoder('windows-1252');
  const raw = withPlainLineEnds(Buffer.from(bytes).toString('latin1')).replace(/^\xEF\xBB\xBF/, '');
  return raw.replace(/^.*[\x80-\xFF].*$/gm, (rawLine, at: number) => {
    const lineBytes = Buffer.from(rawLine, 'latin1');
    if (isUtf8(lineBytes)) return lineBytes.toString();
    const text = windows.decode(lineBytes);
    if (
      !MISREAD_ACCENT.test(text) &&
      !BYTES_OF_UTF8_LETTER.test(rawLine.replace(/[\xA0\x92]/g, ''))
    )
      return text;
    const message = 'Expected UTF-8, UTF-16 or Windows-1252 text. Save the file as "CSV UTF-8".';
    throw refusal([{ line: 1 + countLineEnds(raw.slice(0, at)), message }]);
  });
}

const withPlainLineEnds = (text: string): string => text.replace(/\r\r\n|\r\n?/g, '\n');

/**
 * The text of a file, with one kind of line end. A statistical detector such as chardet will not
 * do: it takes short Windows-1252 lists for Central European, and UTF-8 prose for Latin-1.
 */
export function decode(bytes: Uint8Array): string {
  const encoding = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  const text = encoding ? new TextDecoder(encoding).decode(bytes) : undefined;
  const opening =
    text?.slice(0, SAMPLE_BYTES) ?? String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  if (opening.replace(/\0+$/, '').split('\0').length > 5)
    throw wrongFormat('not text that import can read');
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(opening)) throw wrongFormat('a web page or XML');
  if (/^\s*(\[\s*)?\{\s*"/.test(opening)) throw wrongFormat('JSON');
  return text === undefined ? decodeWindows(bytes) : withPlainLineEnds(text);
}
