import { Mark, type Node } from 'prosemirror-model';
import { markdown } from '../../../../api/writing/parse.ts';
import { readInline } from './read.ts';
import { marks, nodes } from './schema.ts';

/*
 * Words as Markdown. Each line is written as a person would write it and then read back. If it
 * comes back different, as `**Note:**this` does, it is written in a form that cannot be misread.
 */

/** One character, or a picture, or a break. */
interface Letter {
  char: string;
  marks: readonly Mark[];
  image?: Node;
}

/** Markdown in the making. Only a plain character is escaped. */
interface Piece {
  text: string;
  kind: 'plain' | 'open' | 'close' | 'fixed';
}

const fixed = (text: string): Piece => ({ text, kind: 'fixed' });
const textOf = (letters: Letter[]): string => letters.map(({ char }) => char).join('');
const linkOf = (letter?: Letter): Mark | undefined => marks.link.isInSet(letter?.marks ?? []);
const isCode = (letter: Letter): boolean => !!marks.code.isInSet(letter.marks);
const isSpace = (letter: Letter): boolean => /\s/.test(letter.char) && !isCode(letter);

function lettersOf(content: readonly Node[]): Letter[] {
  return content.flatMap((node): Letter[] => {
    if (node.type === nodes.image) return [{ char: '\ufffc', marks: node.marks, image: node }];
    return [...(node.text ?? '\n')].map((char) => ({ char, marks: node.marks }));
  });
}

function runsOf(letters: Letter[], isSame: (a: Letter, b: Letter) => boolean): Letter[][] {
  const runs: Letter[][] = [];
  for (const letter of letters) {
    const run = runs.at(-1);
    if (run?.[0] && isSame(run[0], letter)) run.push(letter);
    else runs.push([letter]);
  }
  return runs;
}

const isSameLink = (a: Letter, b: Letter): boolean => {
  const [one, two] = [linkOf(a), linkOf(b)];
  return one && two ? one.eq(two) : one === two;
};

/** Where each web or mail address in the words is, and the link that a page makes of it. */
export function addressesIn(words: string): { from: number; to: number; link: Mark }[] {
  return (markdown.linkify.match(words) ?? [])
    .filter(({ url }) => markdown.validateLink(url))
    .map(({ index, lastIndex, url }) => ({
      from: index,
      to: lastIndex,
      link: marks.link.create({ href: markdown.normalizeLink(url), isBare: true }),
    }));
}

const spellsOut = (words: string, { attrs: { href } }: Mark): boolean =>
  [href, markdown.normalizeLinkText(href)].some((address) =>
    [words, `mailto:${words}`].includes(address),
  );

/** An address that was typed is a link, and one that was corrected leads to its new place. */
function withAddresses(line: Letter[]): Letter[] {
  const current = runsOf(line, isSameLink).flatMap((run) => {
    const link = linkOf(run[0]);
    if (!link?.attrs.isBare || spellsOut(textOf(run), link)) return run;
    return run.map((letter) => ({ ...letter, marks: link.removeFromSet(letter.marks) }));
  });
  const isAlike = (a: Letter, b: Letter): boolean =>
    Mark.sameSet(a.marks, b.marks) && a.image === b.image;
  return runsOf(current, isAlike).flatMap((run) => {
    if (run.some((letter) => linkOf(letter) || isCode(letter))) return run;
    const found = addressesIn(textOf(run));
    let end = 0;
    return run.map((letter) => {
      end += letter.char.length;
      const link = found.find(({ from, to }) => from < end && end <= to)?.link;
      return link ? { ...letter, marks: link.addToSet(letter.marks) } : letter;
    });
  });
}

const ENTITY = /&(?=#?\w+;)/g;

function targetOf(address: string, title: string): string {
  const escaped = (text: string, special: RegExp): string =>
    text.replace(special, '\\$&').replace(ENTITY, '\\&').replaceAll('\n', ' ');
  const place = escaped(markdown.normalizeLink(address), /[()]/g) || '<>';
  return title ? `(${place} "${escaped(title, /["\\]/g)}")` : `(${place})`;
}

/** A run of backticks longer than any in the code. */
export function fenceFor(code: string, least: number): string {
  const runs = code.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, { length }) => Math.max(most, length + 1), least));
}

function codeSpan(code: string): string {
  const pad = /^`|`$|^ .* $/.test(code) && code.trim() ? ' ' : '';
  return fenceFor(code, 1) + pad + code + pad + fenceFor(code, 1);
}

function leafPieces(letters: Letter[]): Piece[] {
  const isAlike = (a: Letter, b: Letter): boolean =>
    isCode(a) === isCode(b) && !a.image && !b.image;
  return runsOf(letters, isAlike).flatMap((run): Piece[] => {
    const { alt, src, title } = run[0]?.image?.attrs ?? {};
    if (src !== undefined)
      return [fixed(`![${alt.replace(/[\\[\]*_`~<&]/g, '\\$&')}]${targetOf(src, title)}`)];
    if (run.every(isCode)) return [fixed(codeSpan(textOf(run)))];
    return run.map(({ char }) => ({ text: char, kind: 'plain' }));
  });
}

/** How far a mark can wrap from here: never into half a link, nor with a space at either end. */
function reachOf(letters: Letter[], start: number, mark: Mark): number {
  const has = (index: number): boolean => mark.isInSet(letters[index]?.marks ?? []);
  let end = start;
  while (has(end)) end++;
  if (mark.type === marks.link) return end;
  const isLoose = (letter?: Letter): boolean => !!letter && isSpace(letter) && !linkOf(letter);
  const cut = linkOf(letters[end]);
  while (end > start && cut?.isInSet(letters[end - 1]?.marks ?? [])) end--;
  while (end > start && isLoose(letters[end - 1])) end--;
  return isLoose(letters[start]) ? start : end;
}

function wrapped(letters: Letter[], mark: Mark, isStrict: boolean): Piece[] {
  const inside = letters.map((letter) => ({ ...letter, marks: mark.removeFromSet(letter.marks) }));
  if (mark.type === marks.link) {
    const { href, title, isBare } = mark.attrs;
    if (isBare && !isStrict && /^\w/.test(textOf(letters))) return [fixed(textOf(letters))];
    return [fixed('['), ...piecesOf(inside, isStrict), fixed(`]${targetOf(href, title)}`)];
  }
  const italic = isStrict ? '_' : '*';
  const text = mark.type === marks.strong ? '**' : mark.type === marks.s ? '~~' : italic;
  return [{ text, kind: 'open' }, ...piecesOf(inside, isStrict), { text, kind: 'close' }];
}

function piecesOf(letters: Letter[], isStrict: boolean): Piece[] {
  const parts: Piece[][] = [];
  let written = 0;
  for (let at = 0; at < letters.length; at = Math.max(at + 1, written)) {
    const [widest] = (letters[at]?.marks ?? [])
      .filter(({ type }) => type !== marks.code)
      .map((mark) => ({ mark, end: reachOf(letters, at, mark) }))
      .reverse()
      .sort((a, b) => b.end - a.end);
    if (!widest || widest.end === at) continue;
    parts.push(leafPieces(letters.slice(written, at)));
    parts.push(wrapped(letters.slice(at, widest.end), widest.mark, isStrict));
    written = widest.end;
  }
  return [...parts.flat(), ...leafPieces(letters.slice(written))];
}

const WORD = /^[\p{L}\p{N}]$/u;

function joined(pieces: Piece[], isStrict: boolean): string {
  const written = pieces.map(({ text, kind }, index) => {
    if (kind !== 'plain') return text;
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    const isInWord = WORD.test(before?.text ?? '') && WORD.test(after?.text ?? '');
    if ('\\*`[]'.includes(text) || (text === '!' && after?.text === '[')) return `\\${text}`;
    const isDoubled = [before, after].some((other) => other?.text.startsWith(text));
    const mayStyle = (text === '_' && !isInWord) || (text === '~' && isDoubled);
    if (!isStrict) return mayStyle ? `\\${text}` : text;
    if ('_~<&'.includes(text) || (text === ':' && after?.text === '/')) return `\\${text}`;
    // Emphasis is sure to hold only between spaces or punctuation, which an entity counts as.
    const touches = after?.kind === 'open' || before?.kind === 'close';
    return touches && /[^ \p{P}]/u.test(text) ? `&#${text.codePointAt(0)};` : text;
  });
  return written.join('');
}

/** What a reader would see of it. A space looks the same however it is marked. */
function looksOf(letters: Letter[]): string {
  const styleOf = ({ type, attrs }: Mark): string =>
    type === marks.link ? markdown.normalizeLink(attrs.href) : type.name;
  return letters
    .map((letter) => letter.char + (isSpace(letter) ? '' : letter.marks.map(styleOf).join()))
    .join('\n');
}

function writeLine(typed: Letter[]): string {
  const isWord = (letter: Letter): boolean => !isSpace(letter);
  const line = withAddresses(typed.slice(typed.findIndex(isWord), typed.findLastIndex(isWord) + 1));
  const plain = joined(piecesOf(line, false), false);
  const back = readInline(markdown.parseInline(plain, {})[0]?.children ?? []) ?? [];
  return looksOf(lettersOf(back)) === looksOf(line) ? plain : joined(piecesOf(line, true), true);
}

/** For a subhead or a cell, which has one line. */
export function writeWords(block: Node): string {
  const letters = lettersOf(block.children);
  return writeLine(letters.map((each) => (each.char === '\n' ? { ...each, char: ' ' } : each)));
}

export function writeParagraph(block: Node): string {
  const lines: Letter[][] = [[]];
  for (const letter of lettersOf(block.children)) {
    if (letter.char === '\n') lines.push([]);
    else lines.at(-1)?.push(letter);
  }
  return (
    lines
      .map(writeLine)
      .join('\n')
      .replace(/^\n+|\n+$/g, '')
      // None of these may start a subhead, a quote, a list or a table.
      .replace(/^(?:[#>+=|-]|:(?=-))/gm, '\\$&')
      .replace(/^(\d+)([.)])(?=\s|$)/gm, '$1\\$2')
      .replace(/\n(?=\n)/g, '\n\\')
  );
}
