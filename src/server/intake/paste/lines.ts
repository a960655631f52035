import { stripVTControlCharacters } from 'node:util';
import { ApiError } from '../../../api/errors.ts';
import { cleanText } from '../../../api/fields/values.ts';

const MAX_LINES = 2_000;
export const MAX_LINE_LENGTH = 500;
export const QUOTED_CHARACTERS = 60;

export interface TextLine {
  line: number;
  /** As pasted, cut short if it is too long to be read. */
  text: string;
  /** With one kind of space, dash and cell border, and no bullet. */
  plain: string;
  isTooLong?: boolean;
  /** Its place among the matches that shared a line, from 0. */
  part?: number;
}

/** After a game, "1:05" is how long the match took. */
const CLOCKED_LENGTH = /(?<=\d[/-]\d{1,2}\)?[\s,(]{1,3})0?([01]):([0-5]\d)(?![\d:]| ?[ap]m)/;

function plainly(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u00AD\u200B\u200E\u200F\u2060*†‡_"]|\p{Regional_Indicator}/gu, '')
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/[^\S\t]+/g, ' ')
    .replace(/ ?[\t|·] ?/g, '\t')
    .replace(/^(?:[\s•◦▪●‣>#+=-]|\d{1,2}[.)] (?!\p{L}+ \d{4}))+/u, '')
    .replace(/\d{1,2}:\d{1,2}(?:[,; ]+\d{1,2}:\d{1,2})+/g, (games) => games.replaceAll(':', '-'))
    .replace(CLOCKED_LENGTH, '$1h$2m')
    .trim();
}

export function quoted(text: string): string {
  return `"${text.slice(0, QUOTED_CHARACTERS).toWellFormed()}"`;
}

/** A newspaper prints a whole round as one paragraph, with semicolons between its matches. */
function piecesOf(whole: string): string[] {
  const pieces =
    whole.length > MAX_LINE_LENGTH ? whole.split(/; (?=[\p{Lu}[(])/u, MAX_LINES + 1) : [];
  const fit = pieces.length > 1 && pieces.every(({ length }) => length <= MAX_LINE_LENGTH);
  return fit ? pieces : [whole];
}

function textLine(piece: string, line: number): TextLine {
  const cut = piece.slice(0, MAX_LINE_LENGTH + 1);
  // A line cut short keeps its colour codes, so that it still counts as too long.
  const text = cleanText(cut.length > MAX_LINE_LENGTH ? cut : stripVTControlCharacters(cut));
  const isTooLong = text.length > MAX_LINE_LENGTH;
  return { line, text, plain: isTooLong || !text ? '' : plainly(text), isTooLong };
}

/** The lines that hold something. */
export function linesOf(pasted: string): TextLine[] {
  const lines: TextLine[] = [];
  for (const [index, whole] of pasted.split(/\r\n?|\n/).entries()) {
    const pieces = piecesOf(whole.trim());
    for (const [part, piece] of pieces.entries()) {
      const read = textLine(piece, index + 1);
      if (read.text) lines.push(pieces.length > 1 ? { ...read, part } : read);
    }
    if (lines.length > MAX_LINES) {
      const limit = MAX_LINES.toLocaleString('en-GB');
      throw new ApiError(
        'too_large',
        `Pasted text may have at most ${limit} lines: split it into parts.`,
      );
    }
  }
  return lines;
}
