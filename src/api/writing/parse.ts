import MarkdownIt from 'markdown-it';
import { LIMITS } from '../limits.ts';
import { PLAYER_SCHEME, readMark } from './marks.ts';
import { videoOf, type Video } from './video.ts';

// With `html` off, markup in the text is escaped.
export const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true });
export type Token = ReturnType<typeof markdown.parse>[number];

const SAFE_SCHEMES = ['http:', 'https:', 'mailto:', 'tel:', PLAYER_SCHEME];
/** The least that a tag adds to a page, as `<b>` and a line's end do. */
const TAG_LENGTH = 4;
/** About the most that a card or a figure adds. */
const MARK_LENGTH = 4_000;

markdown.validateLink = (url): boolean => {
  const scheme = /^[^/?#]*:/.exec(url)?.[0];
  return scheme === undefined || SAFE_SCHEMES.includes(scheme.toLowerCase());
};

markdown.block.ruler.before(
  'table',
  'mark',
  (state, line, end, isLookingAhead): boolean => {
    // A table fills out its short rows, so a few lines can make thousands of cells.
    if (!isLookingAhead && state.tokens.length * TAG_LENGTH > LIMITS.renderedCharacters) {
      state.line = end;
      return true;
    }
    const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
    const isCode = (state.sCount[line] ?? 0) - state.blkIndent >= 4;
    if (isCode || !state.src.startsWith('[[', start)) return false;
    const source = state.src.slice(start, state.eMarks[line]);
    if (!readMark(source)) return false;
    if (isLookingAhead) return true;
    Object.assign(state.push('mark', '', 0), { info: source, map: [line, line + 1] });
    state.line = line + 1;
    return true;
  },
  { alt: ['paragraph', 'blockquote', 'list'] },
);

const ATTRIBUTION = /(?:^|\n)(?:—|–|--) ?([^\s-].*)$/;

/** A quote's last line, if it opens with a dash, says who spoke. */
markdown.core.ruler.after('block', 'attribution', (state): void => {
  state.tokens = state.tokens.flatMap((token, index, tokens) => {
    const [before, open, words] = [tokens[index - 4], tokens[index - 3], tokens[index - 2]];
    if (token.type !== 'blockquote_close' || open?.type !== 'paragraph_open' || !words)
      return token;
    const found = ATTRIBUTION.exec(words.content);
    if (!found?.[1]) return token;
    if (found.index === 0) {
      if (before?.type === 'blockquote_open') return token;
      open.attrSet('class', 'speaker');
      words.content = `— ${found[1]}`;
      return token;
    }
    words.content = words.content.slice(0, found.index);
    const speaker = new state.Token('paragraph_open', 'p', 1);
    speaker.attrSet('class', 'speaker');
    const name = new state.Token('inline', '', 0);
    Object.assign(name, { content: `— ${found[1]}`, children: [] });
    return [speaker, name, new state.Token('paragraph_close', 'p', -1), token];
  });
});

export const wordsOf = (tokens: Token[] | null): string =>
  (tokens ?? []).map(({ type, content }) => (type.endsWith('break') ? ' ' : content)).join('');

/**
 * The video that a paragraph's words stand for: they are only its address, or one link to it,
 * whose words are then its title. In a list, a quote or a table they stay a link.
 */
export function videoIn({ level, content, children }: Token): (Video & { title: string }) | null {
  if (level !== 1 || !children) return null;
  const bare = videoOf(content);
  if (bare) return { ...bare, title: '' };
  const [first] = children;
  const end = children.findIndex(({ type }) => type === 'link_close');
  if (first?.type !== 'link_open' || end !== children.length - 1) return null;
  const video = videoOf(String(first.attrGet('href')));
  const words = wordsOf(children).trim();
  return video && { ...video, title: first.info === 'auto' || videoOf(words) ? '' : words };
}

function fitsPage(tokens: Token[]): boolean {
  let room: number = LIMITS.renderedCharacters;
  const fits = ({ type, tag, attrs, content, children }: Token): boolean => {
    const texts = [...(attrs ?? []).map(([, value]) => String(value)), children ? '' : content];
    room -= type === 'mark' ? MARK_LENGTH : tag.length + TAG_LENGTH;
    for (const text of texts) room -= markdown.utils.escapeHtml(text).length;
    return room >= 0 && (children ?? []).every(fits);
  };
  return tokens.every(fits);
}

/** Null if it would make too large a page, as one long link used thousands of times does. */
export function parseWriting(text: string): Token[] | null {
  const tokens = markdown.parse(text, {});
  return fitsPage(tokens) ? tokens : null;
}

export const SIZE_HINT = `a text that makes a page of at most ${LIMITS.renderedCharacters / 1000} KB. Use a long link fewer times, or fewer cards, pictures or table cells`;
