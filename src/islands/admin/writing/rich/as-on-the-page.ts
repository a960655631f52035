import type { Node } from 'prosemirror-model';
import { Plugin } from 'prosemirror-state';
import { Decoration, DecorationSet } from 'prosemirror-view';
import { markdown, videoIn } from '../../../../api/writing/parse.ts';
import { videoHtml } from '../../../../views/writing/video-markup.ts';
import { marks, nodes } from '../document/schema.ts';
import { writeParagraph } from '../document/write-inline.ts';

/** The markup of the video that a page would make of this paragraph. */
function videoFor(paragraph: Node): string | null {
  const isLink = paragraph.children.every(
    (words) => marks.link.isInSet(words.marks) || !words.textContent.trim(),
  );
  if (!isLink && !/^\s*http\S+\s*$/i.test(paragraph.textContent)) return null;
  const [, words] = markdown.parse(writeParagraph(paragraph), {});
  const video = words && videoIn(words);
  return video ? videoHtml(video, video.title) : null;
}

function drawn(html: string): HTMLElement {
  const holder = document.createElement('div');
  holder.innerHTML = html;
  return holder;
}

function decorations(doc: Node): DecorationSet {
  const found: Decoration[] = [];
  const levels: number[] = [];
  doc.descendants((node, at, parent, index) => {
    const end = at + node.nodeSize;
    const dress = (attrs: Record<string, string>): unknown =>
      found.push(Decoration.node(at, end, attrs));
    if (node.type === nodes.heading) {
      while ((levels.at(-1) ?? 0) >= node.attrs.level) levels.pop();
      if (levels.push(node.attrs.level) > 1) dress({ 'aria-level': `${levels.length + 1}` });
    }
    if (node.type !== nodes.paragraph) return !node.isTextblock;

    const isLastOfQuote = parent?.type === nodes.blockquote && index === parent.childCount - 1;
    if (isLastOfQuote && index > 0 && /^(—|–|--)/.test(node.textContent))
      dress({ class: 'speaker' });
    const video = parent === doc && videoFor(node);
    if (video) {
      dress({ class: 'video-address' });
      found.push(Decoration.widget(end, () => drawn(video), { key: video, stopEvent: () => true }));
    }
    return false;
  });
  return DecorationSet.create(doc, found);
}

/** Shows what a page makes of ordinary blocks: a speaker, a lesser subhead, a video. */
export const asOnThePage: Plugin<DecorationSet> = new Plugin({
  state: {
    init: (_, { doc }) => decorations(doc),
    apply: ({ docChanged, doc }, shown) => (docChanged ? decorations(doc) : shown),
  },
  props: { decorations: (state) => asOnThePage.getState(state) },
});
