import type { BlockContent, Image, Nodes, Paragraph, PhrasingContent, Table } from 'mdast';
import { videoOf } from '../../../../api/writing/video.ts';

/*
 * HTML nests anything in anything, and Markdown does not. So the words are laid out in a row, each
 * with its styles, and built up again into paragraphs.
 */

type Style = { type: 'strong' | 'emphasis' | 'delete' } | { type: 'link'; url: string };

interface Run {
  /** A text that is only a line's end is a break. */
  leaf: Extract<PhrasingContent, { type: 'text' | 'inlineCode' | 'image' }>;
  styles: Style[];
}

/** The one gate for addresses: each gives the form to store, or null to drop it. */
export interface Addresses {
  link: (address: string) => string | null;
  picture: (address: string) => string | null;
}

const BARE_ADDRESS = /(https?:\/\/[^\s<>"“”]*[^\s<>"“”.,;:!?'’)\]])/;
const PICTURE_FILE = /\.(?:jpe?g|png|gif|webp|avif)(?:\?|$)/i;

const textRun = (value: string, styles: Style[]): Run => ({
  leaf: { type: 'text', value },
  styles,
});
const isBlank = ({ leaf }: Run): boolean => leaf.type === 'text' && !leaf.value.trim();
const linkOf = (styles: Style[]): string | undefined =>
  styles.find((style) => style.type === 'link')?.url;
const isSame = (a: Style, b: Style): boolean => a.type === b.type && linkOf([a]) === linkOf([b]);

function trimmed(runs: Run[]): Run[] {
  const isFilled = (run: Run): boolean => !isBlank(run);
  return runs.slice(Math.max(0, runs.findIndex(isFilled)), runs.findLastIndex(isFilled) + 1);
}

/** Spaces stay outside a style's edges, where Markdown needs them. */
function nested(runs: Run[]): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  for (let at = 0; at < runs.length;) {
    const run = runs[at]!;
    const [style] = isBlank(run) ? [] : run.styles;
    const last = nodes.at(-1);
    if (!style) {
      if (last?.type === 'text' && run.leaf.type === 'text') last.value += run.leaf.value;
      else nodes.push({ ...run.leaf });
      at++;
      continue;
    }
    let end = at;
    while (runs[end]?.styles.some((each) => isSame(each, style))) end++;
    const inside = trimmed(runs.slice(at, end)).map(({ leaf, styles }) => ({
      leaf,
      styles: styles.filter((each) => !isSame(each, style)),
    }));
    nodes.push({ ...style, children: nested(inside) });
    at += inside.length;
  }
  return nodes;
}

const paragraph = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });

/** An empty line parts paragraphs, and a video's address alone on a line is one. */
function paragraphsOf(lines: Run[][]): Paragraph[] {
  const groups: Run[][] = [[]];
  for (const line of lines.map(trimmed)) {
    const [only] = line.length === 1 ? line : [];
    const address = only?.leaf.type === 'text' && only.leaf.value;
    const video = address && linkOf(only.styles) && videoOf(address);
    if (video) groups.push([textRun(video.page, [{ type: 'link', url: video.page }])], []);
    else if (line.length === 0) groups.push([]);
    else for (const run of [textRun('\n', []), ...line]) groups.at(-1)!.push(run);
  }
  return groups.flatMap((runs) => (runs.length > 0 ? paragraph(...nested(trimmed(runs))) : []));
}

function onOneLine(nodes: Nodes[]): PhrasingContent[] {
  return nodes.flatMap((node, index): PhrasingContent[] => {
    const gap: PhrasingContent[] = index > 0 ? [{ type: 'text', value: ' ' }] : [];
    if (node.type === 'paragraph') return [...gap, ...node.children.map(unbroken)];
    if (node.type === 'code') return [...gap, { type: 'inlineCode', value: node.value }];
    return 'children' in node ? [...gap, ...onOneLine(node.children)] : [];
  });
}

function unbroken(node: PhrasingContent): PhrasingContent {
  if (node.type === 'text') return { ...node, value: node.value.replaceAll('\n', ' ') };
  return 'children' in node ? { ...node, children: node.children.map(unbroken) } : node;
}

export const isPicture = (block: Nodes): block is Paragraph & { children: [Image] } =>
  block.type === 'paragraph' && block.children[0]?.type === 'image';

/** Blocks that Markdown can write, in which each picture is a paragraph of its own. */
export function blocksOf(
  nodes: Nodes[],
  addresses: Addresses,
  outer: Style[] = [],
): BlockContent[] {
  const blocks: BlockContent[] = [];
  let lines: Run[][] = [[]];
  const add = (more: BlockContent[]): void => {
    for (const block of [...paragraphsOf(lines), ...more]) blocks.push(block);
    lines = [[]];
  };

  function addText(value: string, styles: Style[]): void {
    const isLinked = linkOf(styles) !== undefined;
    for (const [index, piece] of (isLinked ? [value] : value.split(BARE_ADDRESS)).entries()) {
      const url = index % 2 ? addresses.link(piece) : null;
      const own: Style[] = url ? [...styles, { type: 'link', url }] : styles;
      const words = piece.trim();
      const [before, after] = [piece !== piece.trimStart(), piece !== piece.trimEnd()];
      const line = lines.at(-1)!;
      const addSpace = (): void => {
        if (line.length > 0 && !isBlank(line.at(-1)!)) line.push(textRun(' ', own));
      };
      if (before) addSpace();
      if (words) line.push(textRun(words.replace(/[\t\n\r ]+/g, ' '), own));
      if (after) addSpace();
    }
  }

  function addPicture({ url, alt }: Image, styles: Style[]): void {
    const target = linkOf(styles);
    const shown = addresses.picture(url);
    // A small picture often leads to its full size.
    const isLarger =
      target && PICTURE_FILE.test(target) && shown?.split('/')[2] === target.split('/')[2];
    const address = isLarger ? target : shown;
    const caption = (alt ?? '').replace(/\s+/g, ' ').trim();
    if (!address) return addText(` ${caption} `, styles);
    add([paragraph({ type: 'image', url: address, alt: caption })]);
    const isElsewhere = target && !PICTURE_FILE.test(target) && !/attachment/.test(target);
    if (isElsewhere)
      add([paragraph(...nested([textRun(target, [{ type: 'link', url: target }])]))]);
  }

  function tableOf({ children: rows }: Table, styles: Style[]): Table {
    const children = rows.map((row) => ({
      ...row,
      children: row.children.map((cell) => ({
        type: 'tableCell' as const,
        children: onOneLine(blocksOf(cell.children, addresses, styles)),
      })),
    }));
    return { type: 'table', children };
  }

  function walk(node: Nodes, styles: Style[]): void {
    const inside = (parent: { children: Nodes[] }): BlockContent[] =>
      blocksOf(parent.children, addresses, styles);
    const styled = (parent: { children: Nodes[] }, style: Style | null): void => {
      const isNew = style && !styles.some(({ type }) => type === style.type);
      for (const child of parent.children) walk(child, isNew ? [...styles, style] : styles);
    };
    switch (node.type) {
      case 'text':
        return addText(node.value, styles);
      case 'break':
        return void lines.push([]);
      case 'inlineCode':
        return void lines
          .at(-1)!
          .push({ leaf: { ...node, value: node.value.replace(/\s+/g, ' ') }, styles });
      case 'image':
        return addPicture(node, styles);
      case 'strong':
      case 'emphasis':
      case 'delete':
        return styled(node, { type: node.type });
      case 'link': {
        const url = addresses.link(node.url);
        return styled(node, url ? { type: 'link', url } : null);
      }
      case 'heading':
        return add(
          inside(node).map((block) =>
            isPicture(block) ? block : { ...node, children: onOneLine([block]) },
          ),
        );
      case 'blockquote': {
        const children = inside(node);
        return add(children.length > 0 ? [{ ...node, children }] : []);
      }
      case 'list': {
        const children = node.children
          .map((item) => ({ type: 'listItem' as const, children: inside(item) }))
          .filter((item) => item.children.length > 0);
        return add(children.length > 0 ? [{ ...node, children }] : []);
      }
      case 'table':
        return add([tableOf(node, styles)]);
      case 'code':
        return add(node.value.trim() ? [{ ...node, value: node.value.replace(/^\s*\n/, '') }] : []);
      case 'thematicBreak':
        return add([node]);
      default:
        if ('children' in node) add(inside(node));
    }
  }

  for (const node of nodes) walk(node, outer);
  add([]);
  return blocks;
}
