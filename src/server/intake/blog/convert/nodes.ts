import type { Element, ElementContent, Properties } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { toText } from 'hast-util-to-text';

/** Takes a sentence on what could not be carried over. */
export type Note = (sentence: string) => void;

/** What takes an element's place, which is tidied in its turn. Undefined leaves the element. */
export type Rule = (node: Element, note: Note) => ElementContent[] | undefined;

export const parsed = (html: string): ElementContent[] =>
  fromHtml(html, { fragment: true }).children.filter((node) => node.type !== 'doctype');

export const element = (
  tagName: string,
  children: ElementContent[] = [],
  properties: Properties = {},
): Element => ({ type: 'element', tagName, properties, children });

export const isTag = (node: ElementContent | undefined, ...names: string[]): node is Element =>
  node?.type === 'element' && names.includes(node.tagName);

export const hasClass = ({ properties }: Element, name: string): boolean =>
  [properties.className].flat().includes(name);

export const wordsOf = (node: Element | undefined): string =>
  node ? toText(node).replace(/\s+/g, ' ').trim() : '';
