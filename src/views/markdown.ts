import { PLAYER_SCHEME, readMark, type Mark } from '../api/writing/marks.ts';
import { markdown, parseWriting, videoIn, wordsOf, type Token } from '../api/writing/parse.ts';
import type { Video } from '../api/writing/video.ts';
import { href } from '../site/paths.ts';
import { remembered } from '../squash/remember.ts';
import { typeset, typesetPieces } from '../squash/text/typeset.ts';
import { videoHtml } from './writing/video-markup.ts';
import { withWholeScores } from './writing/whole-scores.ts';

export const { escapeHtml } = markdown.utils;

/** How a text fits the page that shows it. */
export interface Setting {
  /** A text sits under the page's own headings, and may skip no level below them. */
  topHeading?: 2 | 3;
  /** For a feed or a mail, which has no styles, scripts or switch. */
  isPlain?: boolean;
  /** The HTML of a card or a picture. */
  drawMark?: (mark: Mark) => string;
  /** Null leaves the name unlinked. */
  playerLink?: (playerId: string) => string | null;
  onOutsidePicture?: () => void;
}

function asHtml(token: Token, html: string): void {
  Object.assign(token, { type: 'html_inline', content: html, children: null });
}

/** Replaces each paragraph that stands for a video. */
function withVideos(tokens: Token[], draw: (video: Video, title: string) => string): Token[] {
  for (const [index, token] of tokens.entries()) {
    const [words, close] = [tokens[index + 1], tokens[index + 2]];
    const video = token.type === 'paragraph_open' && words && videoIn(words);
    if (!video || !close) continue;
    asHtml(token, draw(video, typeset(video.title)));
    asHtml(words, '');
    asHtml(close, '');
  }
  return tokens;
}

/** Sets a paragraph's quotes and dashes, and gives its prose: all but code and bare addresses. */
function typesetInline(tokens: Token[]): Token[] {
  const isProse = ({ type }: Token, index: number): boolean =>
    type === 'text' && !(tokens[index - 1]?.info === 'auto' && tokens[index - 1]?.nesting === 1);
  // What stays as typed still counts as a word, so that a quote beside it curls the right way.
  const pieces = tokens.map((token, index) =>
    isProse(token, index) ? token.content : wordsOf([token]).replace(/\S+/g, 'x'),
  );
  const set = typesetPieces(pieces);
  for (const [index, token] of tokens.entries())
    if (isProse(token, index)) token.content = set[index] ?? '';
  return tokens.filter(isProse);
}

/** Alignment arrives as an inline style, which the content security policy refuses. */
function fitCell(cell: Token): void {
  const side = /right|center/.exec(String(cell.attrGet('style')))?.[0];
  cell.attrs = side ? [['align', side]] : null;
}

/** Markdown's tables must have headings, so one that had none elsewhere arrives with blank ones. */
function dropBlankHeadings(tokens: Token[], start: number): void {
  let end = start;
  while (tokens[end]?.type !== 'thead_close') end++;
  const row = tokens.slice(start, end + 1);
  if (row.every(({ content }) => !content)) for (const token of row) asHtml(token, '');
}

/** A wide table scrolls by itself, by keyboard too, so that the page does not. */
const TABLE_EDGES: Partial<Record<string, string>> = {
  table_open: '<div class="scrolling" tabindex="0" role="group" aria-label="Table"><table>\n',
  table_close: '</table></div>\n',
};

function fitInline(tokens: Token[], { playerLink, onOutsidePicture, isPlain }: Setting): void {
  for (const token of typesetInline(tokens))
    if (!isPlain) asHtml(token, withWholeScores(token.content));
  let link: Token | null = null;
  for (const token of tokens) {
    const address = String(token.attrGet('href') ?? token.attrGet('src') ?? '');
    const isPlayer = address.toLowerCase().startsWith(PLAYER_SCHEME);
    const own = /^\/(?!\/)/.test(address) ? href(address) : address;
    if (token.type === 'link_open') {
      link = token;
      const id = address.slice(PLAYER_SCHEME.length);
      const target = isPlayer ? playerLink?.(id) : own;
      if (typeof target === 'string') token.attrSet('href', target);
      else asHtml(token, '');
    } else if (token.type === 'link_close') {
      if (link?.type !== 'link_open') asHtml(token, '');
      link = null;
    } else if (token.type === 'image') {
      // Shown, a picture from another host would report each reader to it.
      onOutsidePicture?.();
      const caption = typeset(wordsOf(token.children));
      const words = escapeHtml(caption ? `Picture: ${caption}` : 'Picture');
      asHtml(token, link || isPlayer ? words : `<a href="${escapeHtml(own)}">${words}</a>`);
    }
  }
}

/** The one renderer for the owner's text. Its output is safe to put in a page as it is. */
export function renderMarkdown(text: string, setting: Setting = {}): string {
  const tokens = parseWriting(text);
  // Stored before there was a limit on its size, it is shown as it was typed.
  if (!tokens) return `<p>${escapeHtml(text).replace(/\n+/g, '<br>\n')}</p>\n`;

  const { topHeading = 3, drawMark, isPlain } = setting;
  const open: string[] = [];
  withVideos(tokens, (video, title) => videoHtml(video, title, isPlain));
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'heading_open') {
      while ((open.at(-1) ?? '') >= token.tag) open.pop();
      open.push(token.tag);
    }
    if (token.type.startsWith('heading_'))
      token.tag = `h${Math.min(6, topHeading + open.length - 1)}`;
    if (token.type === 'thead_open') dropBlankHeadings(tokens, index);
    if (token.type === 'th_open' || token.type === 'td_open') fitCell(token);
    const edge = !isPlain && TABLE_EDGES[token.type];
    if (edge) asHtml(token, edge);
    const mark = token.type === 'mark' && readMark(token.info);
    if (mark) asHtml(token, drawMark?.(mark) ?? `<p>${escapeHtml(token.info)}</p>\n`);
    if (token.children) fitInline(token.children, setting);
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

const plainOf = remembered((text: string): string =>
  withVideos(markdown.parse(text, {}), () => '')
    .map(({ children }) => {
      if (children) typesetInline(children);
      return wordsOf(children);
    })
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim(),
);

/** The opening words as plain text, cut at a word. Cards, pictures and videos are left out. */
export function excerptOf(text: string, maxLength = 160): string {
  const plain = plainOf(
    text.replace(/^\[\[.*\]\]$/gm, (line) => (readMark(line) ? '' : line)).slice(0, maxLength * 10),
  );
  const letters = [...plain];
  if (letters.length <= maxLength) return plain;
  return `${letters
    .slice(0, maxLength)
    .join('')
    .replace(/[\s,;:.]+\S*$/, '')}…`;
}
