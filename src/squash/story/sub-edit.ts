import type { Subject } from '../facts/subject.ts';
import { capitalised } from '../text/wording.ts';
import { introduced } from './billing.ts';
import type { Piece } from './story.ts';

/** Each name in full, and as it is after its first mention. */
export type Names = ReadonlyMap<string, string>;

/** The names in a text, in order. It searches, as a pattern would have to be compiled for each story. */
function mentionsIn(text: string, names: Names): { name: string; at: number }[] {
  const found = [];
  for (const name of names.keys()) {
    for (let at = text.indexOf(name); name && at >= 0; at = text.indexOf(name, at + 1))
      found.push({ name, at });
  }
  // Longest first, since one name may begin another.
  found.sort((a, b) => a.at - b.at || b.name.length - a.name.length);
  let end = 0;
  return found.filter(({ name, at }) => {
    if (at < end) return false;
    end = at + name.length;
    return true;
  });
}

function renamed(text: string, names: Names, rename: (name: string) => string): string {
  let [edited, end] = ['', 0];
  for (const { name, at } of mentionsIn(text, names)) {
    edited += text.slice(end, at) + rename(name);
    end = at + name.length;
  }
  return capitalised(edited + text.slice(end));
}

/** A second clause with a subject of its own. */
const CHANGE_OF_SUBJECT = /;|\b(who|while|where|next|stands|only|saw off)\b/;

/** Whom a pronoun in the next sentence may stand for. Beside another name, a surname is clearer. */
function subjectOf(sentence: string, names: Names): string | undefined {
  const [first = '', second] = mentionsIn(sentence, names).map(({ name }) => name);
  if (!second) return first;
  const hasNoSurname = names.get(first) === first;
  const isSubject = sentence.startsWith(`${first} `) && !CHANGE_OF_SUBJECT.test(sentence);
  return hasNoSurname && isSubject ? first : undefined;
}

/** A sentence as it reads after another: with a pronoun, if it goes on about the same player. */
function followingOn(before: Piece | undefined, text: string, names: Names, they: string): string {
  // That sentence is of both players, even if one is only a pronoun in it.
  if (!before || before.claim === 'occasion') return text;
  const [first] = mentionsIn(text, names);
  if (first?.at !== 0) return text;
  const rest = text.slice(first.name.length);
  if (
    rest.startsWith(' beat ') &&
    before.text.startsWith(`${first.name} beat `) &&
    !CHANGE_OF_SUBJECT.test(before.text)
  )
    return `${they} also${rest}`;
  return rest.startsWith(' ') && subjectOf(before.text, names) === first.name ? they + rest : text;
}

export function withSurnames(text: string, names: Names): string {
  return renamed(text, names, (name) => names.get(name) ?? name);
}

/**
 * Each player is introduced at her first mention and goes by her surname after it, or by a pronoun
 * where a sentence goes on about her.
 */
export function subEdited(
  paragraphs: Piece[][],
  names: Names,
  players: [Subject, Subject],
): Piece[][] {
  const { they } = players[0];
  const mentioned = new Set<string>();
  const shortened = (name: string): string => {
    if (mentioned.has(name)) return names.get(name) ?? name;
    const [player, namesake] = players.filter((each) => each.name === name);
    const other = players.find((each) => mentioned.has(each.name));
    mentioned.add(name);
    return player && !namesake ? introduced(player, other) : name;
  };
  return paragraphs.map((pieces) =>
    pieces.map((piece, index) => {
      const text = followingOn(pieces[index - 1], piece.text, names, they);
      return { ...piece, text: renamed(text, names, shortened) };
    }),
  );
}
