import { DOMParser, Fragment, Slice, type Node, type ParseOptions } from 'prosemirror-model';
import { videoOf } from '../../../../api/writing/video.ts';
import { nodes, schema } from '../document/schema.ts';
import { webAddress } from './addresses.ts';
import { fitted, spacedAs } from './fit.ts';
import { tidyWord } from './word.ts';

/** The content security policy leaves a `style` unread, so it crosses the parser under another name. */
export function withStylesAside(html: string): string {
  return html
    .replace(/<style\b.*?<\/style>/gis, '')
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/\sstyle=/i, ' data-style='));
}

const create = (near: Element, tag: string, data: Record<string, string> = {}): HTMLElement => {
  const element = near.ownerDocument.createElement(tag);
  Object.assign(element.dataset, data);
  return element;
};

const BLOCKS = 'p, div, h1, h2, h3, h4, h5, h6, ul, ol, li, blockquote, pre, figure, figcaption';

function tidyTables(root: HTMLElement): void {
  for (const table of root.querySelectorAll('table')) {
    const cells = [...table.rows].flatMap((row) => [...row.cells]);
    if (table.caption) {
      const caption = create(table, 'p');
      caption.append(table.caption);
      table.before(caption);
    }
    // A mail or an old page uses tables to lay itself out.
    if (cells.length === table.rows.length || table.querySelector('table')) {
      const blocks = cells.map((cell) => {
        const block = create(cell, 'div');
        block.append(...cell.childNodes);
        return block;
      });
      table.replaceWith(...blocks);
      continue;
    }
    // A cell holds one line of words.
    table.after(...table.querySelectorAll('img, iframe'));
    for (const block of table.querySelectorAll(`${BLOCKS}, br, hr`))
      block.replaceWith(' ', ...block.childNodes, ' ');
  }
}

function tidyQuotes(root: HTMLElement): void {
  for (const source of root.querySelectorAll('blockquote > :is(cite, footer):last-child')) {
    const speaker = create(source, 'p');
    speaker.append(`— ${source.textContent.replace(/^[\s—–-]+/, '')}`);
    source.replaceWith(speaker);
  }
}

function tidyLinks(root: HTMLElement): void {
  for (const link of root.querySelectorAll<HTMLElement>('a[href]:not([data-address])')) {
    const address = webAddress(link.getAttribute('href') ?? '');
    if (address) link.dataset.address = address;
    link.removeAttribute('title');
  }
  for (const frame of root.querySelectorAll('iframe')) {
    const address = webAddress(frame.getAttribute('src')?.replace(/^\/\//, 'https://') ?? '');
    const paragraph = create(frame, 'p');
    paragraph.append(address ? (videoOf(address)?.page ?? address) : '');
    frame.replaceWith(paragraph);
  }
}

const EMBEDDED = /^data:image\/[\w.+-]+;base64,([a-z\d+/]+={0,2})$/i;

/** Gives how many pictures were only named, as a file on the owner's computer is. */
function tidyPictures(root: HTMLElement): number {
  let lost = 0;
  for (const image of root.querySelectorAll('img')) {
    const { alt, dataset, classList } = image;
    const source = dataset.src ?? image.getAttribute('src') ?? '';
    const address = webAddress(source);
    if (classList.contains('emoji') || image.getAttribute('width') === '1') image.replaceWith(alt);
    else if (address) image.replaceWith(create(image, 'span', { picture: address, alt }));
    else if (EMBEDDED.test(source)) {
      const caption = image.closest('figure')?.querySelector('figcaption');
      image.replaceWith(
        create(image, 'div', { file: source, caption: caption?.textContent ?? '' }),
      );
      caption?.remove();
    } else lost++;
  }
  return lost;
}

function uploadOf({ dataset: { file = '', caption = '' } }: HTMLElement): object | false {
  try {
    const bytes = Uint8Array.from(atob(EMBEDDED.exec(file)?.[1] ?? '!'), (c) => c.charCodeAt(0));
    return { file: new Blob([bytes]), caption };
  } catch {
    return false;
  }
}

const isSpacing = (node: Node): boolean =>
  node.type === nodes.line_break ||
  (node.type === nodes.paragraph &&
    node.children.every((child) => child.type !== nodes.image && !child.textContent.trim()));

/** Reads what Word, Google Docs, a web page or the editor itself has put on the clipboard. */
export class PasteParser extends DOMParser {
  private readonly onLostPictures: (count: number) => void;

  constructor(onLostPictures: (count: number) => void) {
    super(schema, [
      { tag: 'svg, button, select, textarea, [hidden]', ignore: true },
      { style: 'display=none', ignore: true },
      { tag: 'div[data-file]', node: nodes.upload.name, getAttrs: uploadOf },
      ...DOMParser.fromSchema(schema).rules,
    ]);
    this.onLostPictures = onLostPictures;
  }

  override parseSlice(root: HTMLElement, options?: ParseOptions): Slice {
    for (const element of root.querySelectorAll<HTMLElement>('[data-style]'))
      element.style.cssText = element.dataset.style ?? '';
    // A browser writes out the weight that these have anyway.
    for (const head of root.querySelectorAll<HTMLElement>('h1, h2, h3, h4, h5, h6, th'))
      head.style.fontWeight = '';
    tidyWord(root);
    // What an editor copied needs none of this, and may be part of one column.
    if (!options?.preserveWhitespace) tidyTables(root);
    tidyQuotes(root);
    tidyLinks(root);
    this.onLostPictures(tidyPictures(root));
    const slice = super.parseSlice(root, options);
    const children = slice.content.content;
    if (options?.preserveWhitespace) return fitted(slice, options.context);
    if (children.every(({ isInline }) => isInline)) {
      const pasted = root.textContent.replace(/^\n+|\n+$/g, '');
      return new Slice(spacedAs(pasted, slice.content), 0, 0);
    }
    // Word processors space their paragraphs with empty ones.
    const blocks = Fragment.from(children.filter((node) => !isSpacing(node)));
    return fitted(Slice.maxOpen(blocks), options?.context);
  }
}
