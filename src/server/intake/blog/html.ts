import type { z } from 'zod';
import { markdown } from '../../../api/writing/parse.ts';

/* Pieces of HTML that stand in for what a platform keeps in a form of its own. */

export const escaped = (text: string): string => markdown.utils.escapeHtml(text);

export const linkAlone = (address: string, words?: string): string =>
  `<p><a href="${escaped(address)}">${escaped(words || address)}</a></p>`;

export const figure = (address: string, caption: string): string =>
  `<figure><img src="${escaped(address)}" alt="${escaped(caption)}"></figure>`;

/** Undefined unless the text is JSON of that shape. */
export function fromJson<Value>(schema: z.ZodType<Value>, json: unknown): Value | undefined {
  try {
    return schema.parse(JSON.parse(String(json)));
  } catch {
    return undefined;
  }
}
