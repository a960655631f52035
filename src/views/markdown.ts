import { PLAYER_SCHEME, readMark, type Mark } from '../api/writing/marks.ts';
import { markdown, parseWriting, videoIn, wordsOf, type Token } from '../api/writing/parse.ts';
import type { Video } from '../api/writing/video.ts';
import { href } from '../site/paths.ts';
import { remembered } from '../squash/remember.ts';
import { videoHtml } from './writing/video-markup.ts';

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
    asHtml(token, draw(video, video.title));
    asHtml(words, '');
    asHtml(close, '');
  }
  return tokens;
}

function fitInline(tokens: Token[], { playerLink, onOutsidePicture }: Setting): void {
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
      const caption = wordsOf(token.children);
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
  for (const token of withVideos(tokens, (video, title) => videoHtml(video, title, isPlain))) {
    if (token.type === 'heading_open') {
      while ((open.at(-1) ?? '') >= token.tag) open.pop();
      open.push(token.tag);
    }
    if (token.type.startsWith('heading_'))
      token.tag = `h${Math.min(6, topHeading + open.length - 1)}`;
    // Table alignment arrives as inline styles, which the content security policy refuses.
    if (token.type === 'th_open' || token.type === 'td_open') token.attrs = null;
    const mark = token.type === 'mark' && readMark(token.info);
    if (mark) asHtml(token, drawMark?.(mark) ?? `<p>${escapeHtml(token.info)}</p>\n`);
    if (token.children) fitInline(token.children, setting);
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

const plainOf = remembered((text: string): string =>
  withVideos(markdown.parse(text, {}), () => '')
    .map(({ children }) => wordsOf(children))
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
