import type { z } from 'zod';
import { LIMITS } from '../../../api/limits.ts';
import { markdown } from '../../../api/writing/parse.ts';
import { postTooLarge } from './refusals.ts';

/* Pieces of HTML that stand in for what a platform keeps in a form of its own. */

export const escaped = (text: string): string => markdown.utils.escapeHtml(text);

export const linkAlone = (address: string, words?: string): string =>
  `<p><a href="${escaped(address)}">${escaped(words || address)}</a></p>`;

export const figure = (address: string, caption: string): string =>
  `<figure><img src="${escaped(address)}" alt="${escaped(caption)}"></figure>`;

/** Pictures that were pasted in as data are left out anyway, and must not count against a limit. */
export function withinLimit(html: string, title: string): string {
  const lean = html.replace(/;base64,[\w+/=]+/g, '');
  if (lean.length > LIMITS.postHtmlCharacters) throw postTooLarge(title);
  return lean;
}

/** Undefined unless the text is JSON of that shape. */
export function fromJson<Value>(schema: z.ZodType<Value>, json: unknown): Value | undefined {
  try {
    return schema.parse(JSON.parse(String(json)));
  } catch {
    return undefined;
  }
}
