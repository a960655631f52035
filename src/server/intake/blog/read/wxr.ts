import { Parser } from 'htmlparser2';
import { damaged, refused } from '../refusals.ts';

type Fields = Map<string, string>;

export interface WxrItem {
  fields: Fields;
  /** Its custom fields. A key may come more than once. */
  meta: [key: string, value: string][];
  comments: number;
  /** The names of its terms, each after its kind. */
  terms: [kind: string, name: string][];
}

export interface Wxr {
  channel: Fields;
  /** Names by login. */
  authors: Map<string, string>;
  items: WxrItem[];
}

const MAX_DEPTH = 200;
const RECORDS = new Set(['channel', 'item', 'wp:author', 'wp:postmeta', 'wp:comment']);

/**
 * WordPress often writes XML that is not well-formed, so the parser is a forgiving one. It expands
 * no entity that a file declares.
 */
export function parseWxr(xml: string): Wxr {
  const root = xml.search(/<rss[\s>]/);
  if (/<!ENTITY/i.test(xml.slice(0, Math.max(0, root))))
    throw refused('The file declares XML entities, which WordPress never does. Export it again.');
  const wxr: Wxr = { channel: new Map(), authors: new Map(), items: [] };
  const open: { name: string; fields: Fields; kind?: string | undefined }[] = [];
  let item: Omit<WxrItem, 'fields'> = { meta: [], comments: 0, terms: [] };
  let text = '';
  let isWhole = false;

  function close(isImplied: boolean): void {
    // The parser closes a tag that the file ends inside, without having opened it.
    const closed = open.pop();
    if (!closed) return;
    const { name, fields, kind } = closed;
    const parent = open.at(-1);
    const field = (key: string): string => fields.get(key) ?? '';
    if (name === 'rss') isWhole = !isImplied;
    else if (name === 'channel') wxr.channel = fields;
    else if (name === 'item') wxr.items.push({ fields, ...item });
    else if (name === 'wp:comment') item.comments++;
    else if (name === 'wp:postmeta') item.meta.push([field('wp:meta_key'), field('wp:meta_value')]);
    else if (name === 'category') item.terms.push([kind ?? 'category', text.trim()]);
    else if (name === 'wp:author')
      wxr.authors.set(field('wp:author_login'), field('wp:author_display_name'));
    else if (parent && RECORDS.has(parent.name)) parent.fields.set(name, text.trim());
    else text += `</${name}>`;
  }

  const parser = new Parser(
    {
      onopentag(name, { domain }) {
        if (open.length > MAX_DEPTH) throw damaged('The WordPress export');
        if (name === 'item') item = { meta: [], comments: 0, terms: [] };
        // Other programs' exports leave a post's HTML bare, and its words must not be lost.
        if (RECORDS.has(open.at(-1)?.name ?? '')) text = '';
        else text += xml.slice(root + parser.startIndex, root + parser.endIndex + 1);
        open.push({ name, fields: new Map(), kind: domain });
      },
      ontext: (more) => void (text += more),
      onclosetag: (_, isImplied) => close(isImplied),
    },
    { xmlMode: true },
  );
  if (root >= 0) parser.end(xml.slice(root));
  if (!isWhole) throw damaged('The WordPress export');
  return wxr;
}
