import { emsOf } from './typeface.ts';

export interface TextBox {
  width: number;
  height: number;
  maxSize: number;
  minSize: number;
}

export interface FittedText {
  size: number;
  lines: string[];
}

export const LINE_HEIGHT = 1.1;

interface Piece {
  text: string;
  ems: number;
}

const measured = (text: string): Piece => ({ text, ems: emsOf(text) });

/** Breaks after a space or a hyphen, and inside a word only if it is longer than a line. */
function wrap(words: Piece[], room: number): string[] {
  const lines = [{ text: '', ems: 0 }];
  const pieces = words.flatMap((word) => (word.ems > room ? [...word.text].map(measured) : word));
  for (const { text, ems } of pieces) {
    const line = lines.at(-1)!;
    if (line.ems + ems > room) lines.push({ text, ems });
    else Object.assign(line, { text: line.text + text, ems: line.ems + ems });
  }
  return lines.map(({ text }) => text.trim());
}

/** The largest type at which the text fits its box. What the smallest cannot hold is cut. */
export function fitText(text: string, { width, height, maxSize, minSize }: TextBox): FittedText {
  // The "v" between two players never ends a line, and a score is never broken.
  const words = text.split(/(?<=[ -])(?<! v |\d-)/).map(measured);
  const longest = Math.max(...words.map(({ ems }) => ems));
  const largest = Math.max(minSize, Math.min(maxSize, Math.floor(width / longest)));
  for (let size = largest; ; size -= 2) {
    const lines = wrap(words, width / size);
    const room = Math.max(1, Math.floor(height / (size * LINE_HEIGHT)));
    if (lines.length <= room) return { size, lines };
    if (size <= minSize) {
      const last = [...(lines[room - 1] ?? '')].slice(0, -2).join('');
      return { size, lines: [...lines.slice(0, room - 1), `${last}…`] };
    }
  }
}
