import { isBareCountry, regionOf } from './countries.ts';
import { nameWords } from './names.ts';

const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const CLUB_WORDS = wordSet(`club squash academy university univ college school racquet racquets
  racket rackets tennis sport sports sporting athletic leisure centre center team united city
  county sc src rc ltc tc sv`);

/** What a page prints beside a name. None is a name itself, as Young, Best, Court and Day are. */
const PAGE_WORDS = wordSet(`upset shock shocker surprise breaking live latest update updated result
  results report recap video watch replay photo photos gallery news official confirmed stats
  details seed seeds seeded unseeded wildcard rank ranked ranking world champion champ defending
  reigning former holder favourite favorite veteran teenager underdog lucky match matches game
  games score scores round final finals semi semis quarter quarterfinal semifinal finished
  completed ended today tonight yesterday tomorrow monday tuesday wednesday thursday saturday
  thriller comeback epic marathon stunner finally meanwhile earlier later then also next featured
  session draw men mens women womens ladies psa wsf wr`);

const NATIONALITIES = wordSet(`egyptian american australian belgian brazilian canadian chinese
  colombian czech dutch dutchman dutchwoman englishman englishwoman finnish frenchman
  frenchwoman hungarian indian irish irishman italian japanese kiwi malaysian mexican pakistani
  peruvian polish qatari scot scottish spaniard spanish swiss ukrainian welshman welshwoman british
  briton`);

/** Countries that people are called after too. */
const ALSO_NAMES = wordSet('jordan chad georgia india israel kenya mali holland jersey');

const ANY_MARK = /[^\p{L}\p{M}\p{Cf}'’‘`´ʼ.,·・\p{Pd}]/u;
/** A name in a cell of its own is as typed, unless a mark sets a remark or another name beside it. */
const PARTING_MARK = /[()[\]/|*†#:;\p{So}]/u;
const TWO_NAMES = /\S \S+ [&+] \S+ \S/;

const LONGEST_COUNTRY = 3;

/** In words: a code may be a name, as "Tan" is. */
function isCountry(words: string[]): boolean {
  const text = words.join(' ').replace(/['’]s?$/, '');
  return text.length > 3 && !ALSO_NAMES.has(text.toLowerCase()) && regionOf(text) !== null;
}

/** A country may be a surname, so at the end it counts only after a whole name. */
function countryIn(words: string[]): string | undefined {
  const code = words.find((word) => isBareCountry(word.replace(/\P{L}/gu, '')));
  if (code) return code;
  for (let length = Math.min(LONGEST_COUNTRY, words.length); length > 0; length--) {
    const [start, end] = [words.slice(0, length), words.slice(-length)];
    if (words.length - length !== 1 && isCountry(start)) return start.join(' ');
    if (words.length - length > 1 && isCountry(end)) return end.join(' ');
  }
  return undefined;
}

/** What a name holds that is no part of a name, such as `a country, "EGY"`. */
export function strayWordsIn(name: string, hasOwnCell = false): string | undefined {
  const mark = hasOwnCell && !TWO_NAMES.test(name) ? PARTING_MARK : ANY_MARK;
  const words = name.split(/\s+/);
  const among = (set: Set<string>): string | undefined =>
    words.find((word) => nameWords(word).some((part) => set.has(part)));
  const found: [string, string | undefined][] = [
    ['a number,', words.find((word) => /\p{N}/u.test(word))],
    ['a club’s word,', among(CLUB_WORDS)],
    ['a country,', countryIn(words) ?? among(NATIONALITIES)],
    ['the word', among(PAGE_WORDS) ?? words.find((word) => /\p{L}{2}['’]s$/u.test(word))],
    ['a mark, in', words.find((word) => mark.test(word))],
  ];
  const [what, word] = found.find(([, each]) => each) ?? [];
  return word && `${what} "${word}"`;
}
