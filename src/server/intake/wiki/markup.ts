import { ApiError } from '../../../api/errors.ts';
import { refusal } from '../rows/refusal.ts';

/* Wikitext as far as a draw needs it: templates, their parameters, and the headings above them. */

/** MediaWiki's own limit on a page. */
export const MAX_WIKITEXT_LENGTH = 2 * 1024 ** 2;
const MAX_DEPTH = 40;
const MAX_MARKS = 200_000;
const MAX_HEADING_LENGTH = 200;

export interface Parameter {
  value: string;
  line: number;
}

export interface Template {
  name: string;
  line: number;
  /** From the outermost to the nearest. */
  headings: string[];
  /** By lower-case name, or by place from "1" for those without one. */
  parameters: Map<string, Parameter>;
}

interface OpenTemplate {
  line: number;
  openLinks: number;
  /** Where the name and each parameter begin. */
  parts: { at: number; line: number }[];
}

function tooBig(limit: string): ApiError {
  return new ApiError('too_large', `Nothing was imported. An article may have at most ${limit}.`);
}

/** Takes out comments, footnotes and quoted markup, but not their line ends. */
function withoutAsides(text: string): string {
  const opening = /<!--|<(ref|nowiki|pre)(?:\s[^<>]{0,300})?>/gi;
  const unclosed = new Set<string>();
  let kept = '';
  let from = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const tag = found[1]?.toLowerCase();
    let end = opening.lastIndex;
    if (!found[0].endsWith('/>') && !unclosed.has(tag ?? '')) {
      const closing = new RegExp(tag ? `</${tag} ?>` : '-->|$', 'gi');
      closing.lastIndex = end;
      if (closing.test(text)) end = closing.lastIndex;
      else unclosed.add(tag ?? '');
    }
    kept += text.slice(from, found.index) + text.slice(found.index, end).replace(/[^\n]+/g, '');
    from = opening.lastIndex = end;
  }
  return kept + text.slice(from);
}

function closed(text: string, open: OpenTemplate, end: number, headings: string[]): Template {
  const [name, ...rest] = open.parts.map(({ at, line }, index) => ({
    line,
    value: text.slice(at, (open.parts[index + 1]?.at ?? end + 1) - 1),
  }));
  const parameters = new Map<string, Parameter>();
  let unnamed = 0;
  for (const { line, value } of rest) {
    const key = /^[^={[<]{1,100}=/.exec(value)?.[0];
    parameters.set(key?.slice(0, -1).trim().toLowerCase() ?? String(++unnamed), {
      line,
      value: value.slice(key?.length).trim(),
    });
  }
  return { name: name?.value.trim() ?? '', line: open.line, headings, parameters };
}

/** Every template, nested ones too, in one pass. */
export function templatesIn(wikitext: string): Template[] {
  if (wikitext.length > MAX_WIKITEXT_LENGTH) throw tooBig(`${MAX_WIKITEXT_LENGTH / 1024 ** 2} MB`);
  const text = withoutAsides(wikitext);
  const templates: Template[] = [];
  const stack: OpenTemplate[] = [];
  let above: { level: number; title: string }[] = [];
  let line = 1;
  let marks = 0;
  for (const found of text.matchAll(/\{\{|\}\}|\[\[|\]\]|\||\n|^={1,6}/gm)) {
    if (++marks > MAX_MARKS) throw tooBig('200,000 lines, links and parameters');
    const [mark] = found;
    const at = found.index + mark.length;
    const open = stack.at(-1);
    if (mark === '\n') {
      line++;
      // A link that was never closed must not swallow the parameters below it.
      if (open) open.openLinks = 0;
    } else if (mark === '{{') {
      if (stack.push({ line, openLinks: 0, parts: [{ at, line }] }) > MAX_DEPTH)
        throw refusal([{ line, message: `Templates are nested more than ${MAX_DEPTH} deep.` }]);
    } else if (mark.startsWith('=')) {
      const title = /^([^=\n]+)=/.exec(text.slice(at, at + MAX_HEADING_LENGTH))?.[1]?.trim();
      const level = mark.length;
      if (title) above = [...above.filter((each) => each.level < level), { level, title }];
    } else if (!open) continue;
    else if (mark === '[[') open.openLinks++;
    else if (mark === ']]') open.openLinks = Math.max(0, open.openLinks - 1);
    else if (mark === '}}') {
      stack.pop();
      const headings = above.map(({ title }) => title);
      templates.push(closed(text, open, found.index, headings));
    } else if (open.openLinks === 0) open.parts.push({ at, line });
  }
  const cutShort = stack.find(({ parts }) =>
    parts.some(({ at }) => /^\s*(RD\d-team|\dv\d\s*=)/i.test(text.slice(at, at + 30))),
  );
  if (cutShort) {
    const message = 'The bracket that starts here never ends with "}}". Copy the whole article.';
    throw refusal([{ line: cutShort.line, message }]);
  }
  return templates;
}
