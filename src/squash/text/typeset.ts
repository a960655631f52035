/*
 * Not markdown-it's typographer, which sets only Markdown, leaves a quotation that runs over
 * paragraphs straight, and spoils 5'6" and (c).
 */

/** Joins the pieces of a paragraph. No stored text has it. */
const JOINT = '\0';

const AS_TYPED = [
  String.raw`(?:https?://|www\.)[^\s"\0]*[\w/]`,
  String.raw`<[a-z!/][^<>]{0,200}>`,
  // A height, a score with spaces, and a command's option.
  String.raw`\b\d' ?\d\d?(?:"|'')|\b\d'\d|\d - (?=\d)| --(?=[a-z]\S)`,
];
const SIGNS = new RegExp(String.raw`${AS_TYPED.join('|')}|-{2,}|\.{3,}| - |['"]`, 'gi');
const SET = new Map([
  ['--', '–'],
  ['---', '—'],
  [' - ', ' – '],
  ['...', '…'],
]);

const BEFORE_OPENING = /^$|[\s([{/:>‘“–—-]/;
const AFTER_CLOSING = /^$|^[\s,;:!?)\]]|^\.(?!\.)/;
/** As in ’90s and rock ’n’ roll, where the mark stands for what is left out. */
const SHORTENED = /^(?:\d0s|em|til|tis|twas|n)\b|^\d\d\b(?![^']*'(?!\w))/i;
const SIGHT = 80;

/** Sets the quotes and dashes of pieces that read as one text, as those of a paragraph do. */
export function typesetPieces(pieces: string[]): string[] {
  const text = pieces.join(JOINT);
  let isInQuotation = false;
  let openedAt = -1;

  function setQuote(sign: string, at: number): string {
    let last = at - 1;
    while (text[last] === JOINT) last--;
    const before = text[last] ?? '';
    const after = text.slice(at + 1, at + SIGHT).replaceAll(JOINT, '');
    const mayOpen = BEFORE_OPENING.test(before) || (before !== '' && last === openedAt);
    const opens = mayOpen && !AFTER_CLOSING.test(after);
    if (sign === "'" && (!opens || SHORTENED.test(after))) return '’';
    if (opens) openedAt = at;
    if (sign === "'") return '‘';
    const isInches = !isInQuotation && /\d/.test(before);
    isInQuotation = opens;
    return opens ? '“' : isInches ? sign : '”';
  }

  return text
    .replace(SIGNS, (sign, at: number) =>
      sign === '"' || sign === "'" ? setQuote(sign, at) : (SET.get(sign) ?? sign),
    )
    .split(JOINT);
}

/** A line of the owner's as readers see it: with curled quotes, dashes and ellipses. */
export function typeset<Text extends string | null | undefined>(text: Text): Text {
  return text && (typesetPieces([text]).join(JOINT) as Text);
}
