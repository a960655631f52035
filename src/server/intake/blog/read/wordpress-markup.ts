import { z } from 'zod';
import { LIMITS } from '../../../../api/limits.ts';
import { listed } from '../../../../squash/text/wording.ts';
import { escaped, figure, fromJson, linkAlone } from '../html.ts';
import type { OldPost } from '../old-blog.ts';
import { postTooLarge } from '../refusals.ts';

/** What WordPress looks up as it shows a post. */
export interface Lookups {
  title: string;
  footnotes: string | undefined;
  /** By their ids, or else all that were uploaded to the post. */
  pictures: (ids?: string[]) => OldPost['lead'][];
  reusableBlock: (id: string) => string | undefined;
}

const footnotes = z.array(z.object({ content: z.string() }));
const blockSettings = z.object({ ref: z.number(), url: z.string(), label: z.string() }).partial();

/** A block with no HTML of its own. */
const EMPTY_BLOCK = /<!-- wp:([\w/-]+) (\{[^<>]*\} )?\/-->/g;
const SHORTCODE = /(?<!\[)\[(\/?)([a-z][\w-]*)([\s=][^[\]]{0,2000})?\]/gi;
const CODE_SHORTCODE = /\[(code|sourcecode)(?: [^[\]]*)?\]((?:(?!\[\/?\1\b)[^])*)\[\/\1\]/g;
const ADDRESS_SHORTCODE = /\[(embed|youtube|vimeo|audio|video)(?: [^[\]]*)?\]([^[\]<>]+)\[\/\1\]/g;
/** Page builders' rows and columns. */
const LAYOUT = /^(?:vc_|et_pb_|fusion_|av_)/;
const PLAYERS = new Set(['embed', 'youtube', 'vimeo', 'audio', 'video', 'soundcloud']);

function attribute(attributes: string, name: string): string | undefined {
  const [, ...values] =
    new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|(\\S+))`).exec(attributes) ?? [];
  return values.find((value) => value !== undefined);
}

/** The post's HTML, with its blocks and shortcodes filled in as far as the export allows. */
export function expandMarkup(content: string, lookups: Lookups): Pick<OldPost, 'html' | 'notes'> {
  const [unfilled, unknown] = [new Set<string>(), new Set<string>()];
  const notes = new Set<string>();
  let length = content.length;
  const measured = (html: string): string => {
    if ((length += html.length) > LIMITS.postHtmlCharacters) throw postTooLarge(lookups.title);
    return html;
  };

  function block(name: string, json: string | undefined, within: number[]): string {
    const { ref, url, label } = fromJson(blockSettings, json) ?? {};
    const listedNotes = name === 'footnotes' && fromJson(footnotes, lookups.footnotes);
    if (listedNotes)
      return `<ol>${listedNotes.map((note) => `<li>${note.content}</li>`).join('')}</ol>`;
    const reused = ref && name === 'block' && lookups.reusableBlock(String(ref));
    if (reused && !within.includes(ref) && within.length < 5)
      return withBlocks(measured(reused), [...within, ref]);
    if (url?.startsWith('http')) return linkAlone(url, label);
    unfilled.add(name.replace(/.*\//, '').replaceAll('-', ' '));
    return '';
  }
  const withBlocks = (html: string, within: number[]): string =>
    html.replace(EMPTY_BLOCK, (_, name, json) => measured(block(name, json, within)));

  function gallery(attributes: string): string {
    const ids = attribute(attributes, '(?:ids|include)')?.match(/\d+/g) ?? undefined;
    const pictures = lookups.pictures(ids);
    if (pictures.length === 0 || pictures.includes(null))
      notes.add('The export lacks pictures of its gallery.');
    return pictures
      .map((each) => measured(each ? figure(each.address, each.caption) : ''))
      .join('');
  }

  function shortcode(whole: string, slash: string, name: string, attributes = ''): string {
    if (name === 'caption' || name === 'wp_caption') {
      const caption = attribute(attributes, 'caption') ?? '';
      return slash ? '</figure>' : `<figure class="wp-caption">${caption}`;
    }
    if (name === 'gallery' && !slash) return gallery(attributes);
    if (LAYOUT.test(name)) {
      const words = ['title', 'text', 'heading'].flatMap((key) => attribute(attributes, key) ?? []);
      const address = /https?:\/\/[^\s"'|]+/.exec(attributes)?.[0];
      notes.add('Its page builder’s layout is left out.');
      const shown = address && (name.endsWith('_image') ? figure(address, '') : linkAlone(address));
      return `\n\n${words.join('\n\n')}${shown ?? ''}\n\n`;
    }
    if (PLAYERS.has(name)) {
      const number = name === 'vimeo' && /\d{5,}/.exec(attributes)?.[0];
      const address = /https?:\/\/[^\s"']+/.exec(attributes)?.[0];
      if (slash) return '';
      if (address || number)
        return `<iframe src="${address ?? `https://vimeo.com/${number}`}"></iframe>`;
    }
    if (slash || /\w=/.test(attributes)) unknown.add(`[${name}]`);
    return whole;
  }

  const html = withBlocks(content, [])
    .replaceAll('<!--nextpage-->', '\n\n')
    .replace(CODE_SHORTCODE, (_, __, code: string) => `<pre>${escaped(code)}</pre>`)
    .split(/(<(?:pre|code)\b[^<>]*>[^<]*)/)
    .map((piece, index) =>
      index % 2
        ? piece
        : piece
            .replace(ADDRESS_SHORTCODE, (_, name, address) => `[${name} ${address.trim()}]`)
            .replace(SHORTCODE, shortcode),
    )
    .join('');
  if (unfilled.size > 0)
    notes.add(`Blocks that WordPress filled in itself are left out: ${listed([...unfilled])}.`);
  if (unknown.size > 0) notes.add(`Shortcodes stay as they were typed: ${listed([...unknown])}.`);
  return { html, notes: [...notes] };
}
