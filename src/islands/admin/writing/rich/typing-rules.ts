import {
  InputRule,
  inputRules,
  textblockTypeInputRule,
  wrappingInputRule,
} from 'prosemirror-inputrules';
import type { MarkType, Node } from 'prosemirror-model';
import { Selection, type Plugin } from 'prosemirror-state';
import { readMark } from '../../../../api/writing/marks.ts';
import { markdown } from '../../../../api/writing/parse.ts';
import { marks, nodes } from '../document/schema.ts';
import { addressesIn } from '../document/write-inline.ts';
import { isIn } from './commands.ts';

/* Markdown that takes effect as it is typed. Backspace straight afterwards gives the text back. */

const OUTSIDE_CODE = { inCodeMark: false };

/** Only at the start of a word, so that `2*3*4` and `a_b_c` stay as they are. */
function styleRule(sign: string, type: MarkType): InputRule {
  const [one, both] = [`[${sign[0]}]`, `[${sign[0]}]{${sign.length}}`];
  const words = `(?!\\s)(?:(?!${one}).)*(?!${one})\\S`;
  return new InputRule(
    new RegExp(`(^|[\\s(“‘"—\\ufffc])${both}${words}${both}$`),
    ({ tr }, [whole, before = ''], start, end, typed) => {
      const [from, to] = [start + before.length, start + whole.length];
      return tr
        .insertText(typed, to - typed.length, end)
        .delete(to - sign.length, to)
        .addMark(from, to - sign.length, type.create())
        .delete(from, from + sign.length)
        .removeStoredMark(type);
    },
    OUTSIDE_CODE,
  );
}

const linkRule = new InputRule(
  /\[([^[\]\ufffc]+)\]\(([^\s()]+)\)$/,
  ({ tr }, [, words = '', href = ''], start, end) => {
    // Without a sign of an address, it is a remark in brackets.
    if (!/^([a-z]+:|[/#])/i.test(href) || !markdown.validateLink(href)) return null;
    const link = marks.link.create({ href });
    return tr.insertText(words, start, end).addMark(start, start + words.length, link);
  },
  OUTSIDE_CODE,
);

/** A page links an address anyway, so this is only for show, and Backspace deletes as usual. */
const addressRule = new InputRule(
  /([^\s\ufffc]*[@:][^\s\ufffc]+) $/,
  ({ tr, doc, selection }, [, word = ''], start, end, typed) => {
    const [found] = addressesIn(word);
    if (!found || typed !== ' ' || !selection.empty || doc.rangeHasMark(start, end, marks.link))
      return null;
    return tr.insertText(typed, end).addMark(start + found.from, start + found.to, found.link);
  },
  { ...OUTSIDE_CODE, undoable: false },
);

/** Turns a whole line of the text into a block. */
function lineRule(pattern: RegExp, blockOf: (line: string) => Node | null): InputRule {
  return new InputRule(pattern, ({ tr, doc }, [line], _, end) => {
    const $end = doc.resolve(end);
    const block = blockOf(line);
    if (!block || $end.depth !== 1 || end !== $end.end()) return null;
    tr.replaceWith($end.before(), $end.after(), [block, nodes.paragraph.create()]);
    return tr.setSelection(Selection.near(tr.doc.resolve($end.before() + block.nodeSize)));
  });
}

export const typingRules = (): Plugin =>
  inputRules({
    rules: [
      textblockTypeInputRule(/^(#{1,6}) $/, nodes.heading, ([, signs = '']) => ({
        level: signs.length,
      })),
      textblockTypeInputRule(/^```$/, nodes.code_block),
      wrappingInputRule(/^> $/, nodes.blockquote),
      wrappingInputRule(/^[-*] $/, nodes.bullet_list),
      // Any other number is likelier to be a year or a score.
      wrappingInputRule(/^1\. $/, nodes.ordered_list),
      new InputRule(/^-- $/, (state, _, start, end) =>
        isIn(state, nodes.blockquote) ? state.tr.insertText('— ', start, end) : null,
      ),
      lineRule(/^---$/, () => nodes.rule.create()),
      lineRule(/^\[\[.*\]\]$/, (line) => readMark(line) && nodes.placed.create({ line })),
      styleRule('**', marks.strong),
      styleRule('*', marks.em),
      styleRule('_', marks.em),
      styleRule('~~', marks.s),
      styleRule('`', marks.code),
      linkRule,
      addressRule,
    ],
  });
