import type { Node } from 'prosemirror-model';
import type { Transform } from 'prosemirror-transform';
import { PLAYER_SCHEME } from '../../../../api/writing/marks.ts';
import { marks } from '../document/schema.ts';

interface Named {
  id_name: string;
  name: string;
}

const LETTER = /[\p{L}\p{N}-]/u;

/** Where a name first stands as whole words, outside links and code. */
function firstMention(doc: Node, name: string): number | undefined {
  let found: number | undefined;
  doc.descendants(({ text = '', marks: has, type }, start) => {
    if (found !== undefined || type.spec.code || marks.link.isInSet(has) || marks.code.isInSet(has))
      return false;
    let at = text.indexOf(name);
    while (at >= 0 && LETTER.test(text.charAt(at - 1) + text.charAt(at + name.length)))
      at = text.indexOf(name, at + 1);
    if (at >= 0) found = start + at;
    return true;
  });
  return found;
}

/** Links each player's first mention by full name. A name that two players share is left alone. */
export function linkNames(change: Transform, players: Named[]): string[] {
  const { textContent } = change.doc;
  const targets = new Set<string>();
  change.doc.descendants((node) => void targets.add(marks.link.isInSet(node.marks)?.attrs.href));
  const mentioned = players.filter(({ name }) => textContent.includes(name));
  const linked: string[] = [];
  for (const { id_name, name } of mentioned.sort((a, b) => b.name.length - a.name.length)) {
    const href = PLAYER_SCHEME + id_name;
    if (targets.has(href) || mentioned.filter((each) => each.name === name).length > 1) continue;
    const at = firstMention(change.doc, name);
    if (at === undefined) continue;
    change.addMark(at, at + name.length, marks.link.create({ href }));
    linked.push(name);
  }
  return linked;
}
