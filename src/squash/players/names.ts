import { remembered } from '../remember.ts';

/** Latin letters that Unicode does not split into a base letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l' },
  ...{ đ: 'd', ð: 'd', þ: 'th', ı: 'i', ħ: 'h' },
};

/** A name's words, without case, accents or apostrophes. Other scripts keep their letters. */
export function nameWords(name: string): string[] {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u064b-\u065f]|\p{Variation_Selector}|[\u0640'’‘`ʼ]/gu, '')
    .replace(/[ßæœøłđðþıħ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .split(/[^\p{L}\p{N}\p{M}]+/u)
    .filter(Boolean);
}

/** Equal for spellings of one name: ElShorbagy and El Shorbagy, Rösner and ROSNER. */
export const nameKey = remembered(
  (name: string): string => nameWords(name).join('') || name.trim(),
);

export interface Named {
  id: string;
  name: string;
  aliases: readonly string[];
}

export function withinEdits(a: string, b: string, edits: number): boolean {
  if (Math.abs(a.length - b.length) > edits) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [left, right] = [a.slice(same), b.slice(same)];
  if (left === right) return true;
  if (edits === 0) return false;
  return (
    withinEdits(left.slice(1), right.slice(1), edits - 1) ||
    withinEdits(left.slice(1), right, edits - 1) ||
    withinEdits(left, right.slice(1), edits - 1)
  );
}

/** "One, Ann" is Ann One, but "Al One, Jr" is as it stands. */
export function firstNameFirst(name: string): string {
  return name.replace(/^([\p{L}'’ -]+), (?![JS]n?r\b|I+$)([\p{L}'’ -]+)$/u, '$2 $1');
}

const isCapitals = (word: string): boolean => /\p{Lu}/u.test(word) && !/\p{Ll}|\./u.test(word);
const isInitials = (word: string): boolean => /^(\p{Lu}\.)*\p{Lu}\.?$/u.test(word);

function withoutShouting(word: string): string {
  if (!isCapitals(word)) return word;
  return word
    .toLowerCase()
    .replace(
      /(\p{L})([\p{L}\p{M}]*)/gu,
      (_, first: string, rest: string) => first.toUpperCase() + rest,
    );
}

/** "ONE Ann", "Ann ONE" and "One A." with the first name first, and in ordinary capitals. */
export function usualName(written: string[]): string {
  const words = written.map((word) => word.replace(/(\p{L}{4})\.$|-$/u, '$1'));
  // Two capitals are more often a first name, as in "AJ One".
  const hasShouting = words.filter(isCapitals).join('').length > 2;
  const firstNameAt = hasShouting
    ? words.findIndex((word) => !isCapitals(word))
    : words.findIndex((word, index) => index === words.length - 1 && isInitials(word));
  const ordered =
    firstNameAt > 0 ? [...words.slice(firstNameAt), ...words.slice(0, firstNameAt)] : words;
  return (hasShouting ? ordered.map(withoutShouting) : ordered).join(' ');
}

const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Words that stand where a draw has no player, or none yet. */
const PLACEHOLDERS = wordSet('tba tbc tbd qualifier qualifiers winner winners loser losers');
const WHOLE_PLACEHOLDER =
  /^(?:bye|wild ?card|unknown|vacant|n a|(?:q|ll|wc|bye|reserve) \d+|(?:q|ll|wc)\d*|to be \w+ed)$|\brunners? up\b/;

/** Remarks on a match, which are in nobody's name. */
const REMARKS = wordSet(`postponed cancelled canceled rescheduled abandoned suspended delayed
  withdrawn withdrew withdraws retired retires injured injury walkover disqualified highlights
  livestream preview h2h versus beats defeats wins loses stuns upsets followed`);

/** Any of these may be a surname, but a name is not made of them alone. */
const COMMON_WORDS = wordSet(`top first second third fourth fifth sixth seventh eighth last seed
  seeds seeded unseeded home local crowd favourite favorite favourites hero hope world no number
  former defending reigning national champion champions champ title holder teenager veteran
  underdog match round final finals semi quarter court glass centre order of play result results
  live report draw men mens women womens the`);

const PARTICLE =
  /^(?:\p{Ll}{1,3}|bint[ei]?|dell[aeo]|degli|dela|delos|abdul|abdel|ould|\p{Ll}['’])$/u;
const PROSE = wordSet(
  'a and as at bt but by for her his in is of on or out the to v vs was win won',
);

/** "(ret)", "(w/o)" */
const BRACKETED_REMARK = /[[(]\p{Ll}/u;

const MAX_NAME_WORDS = 7;
const MAX_UNCAPITALISED_WORDS = 3;

/** "Bye", "TBC", "Winner of match 2": a place in a draw that no player fills. */
export function isPlaceholder(text: string): boolean {
  const words = nameWords(text);
  return words.some((word) => PLACEHOLDERS.has(word)) || WHOLE_PLACEHOLDER.test(words.join(' '));
}

/** A placeholder, a number, a description or a remark: whatever its capitals, nobody is called this. */
export function isNobodysName(text: string): boolean {
  const words = nameWords(text).filter((word) => /\p{L}/u.test(word));
  return (
    isPlaceholder(text) ||
    words.some((word) => REMARKS.has(word)) ||
    words.every((word) => COMMON_WORDS.has(word))
  );
}

/** "A. One" and "One" could stand for more than one person. */
export function isAbbreviated(name: string): boolean {
  const [first = '', ...others] = nameWords(name);
  return others.length === 0 || /^[a-z]$/.test(first);
}

/** Whether this could be a person's name, in any script, and not a number, a remark or prose. */
export function looksLikeName(text: string): boolean {
  if (isNobodysName(text) || BRACKETED_REMARK.test(text)) return false;
  const written = text.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  const small = written.filter((word) => /^[\p{Ll}'’.-]+$/u.test(word));
  if (small.length === written.length) {
    return (
      small.filter((word) => !isParticle(word)).length <= MAX_UNCAPITALISED_WORDS &&
      !small.slice(1, -1).some((word) => PROSE.has(word))
    );
  }
  return written.length <= MAX_NAME_WORDS && small.every(isParticle);
}

function isParticle(word: string): boolean {
  return word.split('-').every((part) => PARTICLE.test(part)) && !PROSE.has(word);
}
