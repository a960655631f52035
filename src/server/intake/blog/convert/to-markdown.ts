import { toMdast } from 'hast-util-to-mdast';
import { Parser } from 'htmlparser2';
import type { BlockContent } from 'mdast';
import { gfmStrikethroughToMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { cleanText } from '../../../../api/fields/values.ts';
import { videoOf } from '../../../../api/writing/video.ts';
import type { OldPost } from '../old-blog.ts';
import { blocksOf, type Addresses } from './blocks.ts';
import { parsed, type Note } from './nodes.ts';
import { tidyHtml } from './tidy-html.ts';

const MAX_DEPTH = 100;
/** Our renderer drops what lies deeper in quotes and lists. */
const MAX_NESTING = 8;
const MAX_ADDRESS_CHARACTERS = 2_000;
/** Stands for the old blog where the export does not name it. */
const UNNAMED = 'https://old-blog.invalid';

/** Where each platform keeps what is no picture. */
const UPLOADED_FILE =
  /\/content\/(?:files|media)\/|\/api\/v1\/file\/|(?:\/wp-content\/uploads|\.files\.wordpress\.com)\/[^?]+\.(?:pdf|docx?|xlsx?|pptx?|csv|zip|mp[34]|m4[av]|mov)\b/i;

const STYLE: Options = {
  bullet: '-',
  rule: '-',
  resourceLink: true,
  extensions: [gfmTableToMarkdown({ tablePipeAlign: false }), gfmStrikethroughToMarkdown()],
  // A blank line before an inner list would space out the whole of the outer one.
  join: [
    (left, right, parent): number | undefined =>
      parent.type === 'listItem' &&
      left.type === 'paragraph' &&
      right.type === 'list' &&
      (right.start ?? 1) === 1
        ? 0
        : undefined,
  ],
};

const OTHER_MARKERS: Options = { bullet: '*', bulletOrdered: ')' };

/** A web or mail address with nothing in it that would end a Markdown link, or else null. */
export function storedAddress(given: string, site = UNNAMED): string | null {
  const url = given.trim() ? URL.parse(given.trim().replace(/^www\./i, 'https://$&'), site) : null;
  if (!url || !/^(?:https?|mailto):$/.test(url.protocol)) return null;
  const address =
    url.origin === UNNAMED ? url.href.slice(UNNAMED.length).replace(/^\/+/, '/') : url.href;
  if (address.length > MAX_ADDRESS_CHARACTERS) return null;
  return address.replace(/[()\\|\s<>`]/g, (each) => `%${each.charCodeAt(0).toString(16)}`);
}

function gate(site: string | undefined, note: Note): Addresses {
  const passing = (address: string, otherwise: string): string | null => {
    const stored = storedAddress(address, site);
    if (!stored) note(otherwise);
    else if (UPLOADED_FILE.test(stored))
      note('A file that it links to stays on the old blog, and will go when that closes.');
    return stored;
  };
  return {
    // Headings and footnotes have no anchors here.
    link: (address) =>
      /^\s*(?:#|$)/.test(address)
        ? null
        : passing(address, 'A link that is no web or mail address keeps only its words.'),
    picture: (address) => passing(address, 'A picture that has no web address is left out.'),
  };
}

class TooDeep extends Error {}

function isTooDeep(html: string): boolean {
  let [depth, nesting] = [0, 0];
  const step = (name: string, by: number): void => {
    depth += by;
    if (/^(?:blockquote|ul|ol)$/.test(name)) nesting += by;
    if (depth > MAX_DEPTH || nesting > MAX_NESTING) throw new TooDeep();
  };
  try {
    new Parser({
      onopentagname: (name) => step(name, 1),
      onclosetag: (name) => step(name, -1),
    }).end(html);
    return false;
  } catch (error) {
    if (error instanceof TooDeep) return true;
    throw error;
  }
}

const flattened = (html: string): string =>
  html.replace(/<\/?(?!(?:script|style|img|br)\b)([a-z]\w*)[^<>]*>/gi, (_, name: string) =>
    /^(?:p|div|li|tr|td|h\d|blockquote)$/i.test(name) ? '<br><br>' : '',
  );

export function markdownOf(block: BlockContent, style: Options = {}): string {
  const [only, more] = block.type === 'paragraph' ? block.children : [];
  const [words] = only?.type === 'link' && !more ? only.children : [];
  const video = words?.type === 'text' && videoOf(words.value);
  if (video && only?.type === 'link' && video.page === only.url) return video.page;
  return toMarkdown({ type: 'root', children: [block] }, { ...STYLE, ...style }).trimEnd();
}

/** A list that follows another takes other markers, or the two would be read as one. */
function inTurn(blocks: BlockContent[]): string[] {
  let lists = 0;
  return blocks.map((block) => {
    lists = block.type === 'list' ? lists + 1 : 0;
    return cleanText(markdownOf(block, lists > 0 && lists % 2 === 0 ? OTHER_MARKERS : {}));
  });
}

/** A post's paragraphs, lists and other blocks, each as Markdown. No HTML is left in them. */
export function blocksInMarkdown(
  { html, breaksAt }: Pick<OldPost, 'html' | 'breaksAt'>,
  site: string | undefined,
  note: Note,
): string[] {
  let clean = cleanText(html);
  if (isTooDeep(clean)) {
    note('Its HTML is nested too deeply, so it has lost its formatting.');
    clean = flattened(clean);
  }
  const children = tidyHtml(parsed(clean), note, breaksAt);
  const tree = toMdast({ type: 'root', children }, { quotes: ['“”', '‘’'] });
  const blocks = blocksOf([tree], gate(site, note));
  // A rule often stood above a box to subscribe, which is gone.
  return inTurn(blocks.slice(0, blocks.findLastIndex(({ type }) => type !== 'thematicBreak') + 1));
}
