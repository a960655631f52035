import { capitalised } from '../text/wording.ts';
import type { Piece } from './story.ts';

/** Each name in full, and as it is after its first mention. */
export type Names = ReadonlyMap<string, string>;

const asPattern = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Longest first, since one name may begin another. */
function patternOf(names: Names): RegExp {
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
  return new RegExp(longestFirst.map(asPattern).join('|'), 'g');
}

/** A second clause with a subject of its own. */
const CHANGE_OF_SUBJECT = /;|\b(who|while|where|next|stands|awaits)\b/;

/** Whom a pronoun in the next sentence may stand for. Beside another name, a surname is clearer. */
function subjectOf(sentence: string, pattern: RegExp, names: Names): string | undefined {
  const [first = '', second] = sentence.match(pattern) ?? [];
  if (!second) return first;
  const hasNoSurname = names.get(first) === first;
  const isSubject = sentence.startsWith(`${first} `) && !CHANGE_OF_SUBJECT.test(sentence);
  return hasNoSurname && isSubject ? first : undefined;
}

export function withSurnames(text: string, names: Names): string {
  return capitalised(text.replace(patternOf(names), (name) => names.get(name) ?? name));
}

/** Surnames after the first mention, and a pronoun where a sentence goes on about the same player. */
export function subEdited(paragraphs: Piece[][], names: Names, they: string): Piece[][] {
  const pattern = patternOf(names);
  const mentioned = new Set<string>();
  const shortened = (name: string): string => {
    if (mentioned.has(name)) return names.get(name) ?? name;
    mentioned.add(name);
    return name;
  };
  return paragraphs.map((pieces) =>
    pieces.map((piece, index) => {
      const subject = subjectOf(pieces[index - 1]?.text ?? '', pattern, names);
      const goesOn = subject && piece.text.startsWith(`${subject} `);
      const text = goesOn ? they + piece.text.slice(subject.length) : piece.text;
      return { ...piece, text: capitalised(text.replace(pattern, shortened)) };
    }),
  );
}
