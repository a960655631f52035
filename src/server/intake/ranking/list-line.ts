import { countryName, isBareCountry, readCountry } from '../../../squash/players/countries.ts';
import { firstNameFirst, usualName } from '../../../squash/players/names.ts';
import { readFigure } from '../../../squash/tour/rankings/read-figure.ts';
import { tokensOf } from '../paste/tokens.ts';

/** A printed line, with its marks of movement gone. */
export interface ListLine {
  before: number[];
  words: string[];
  after: number[];
  country: string | undefined;
  /** Words in other cells than the name's. */
  unread: string[];
}

const FLAG = /\p{Regional_Indicator}{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]+\u{E007F}/gu;
const HOME_NATIONS: Record<string, string> = { gbeng: 'ENG', gbsct: 'SCO', gbwls: 'WAL' };
const ARROW = '[▲△▴↑⬆↗🔺🔼▼▽▾↓⬇↘🔻🔽]';
const PLACES = String.raw`\d{1,3}(?![.,]?\d)`;
const MOVEMENT = new RegExp(
  [
    String.raw`[([] ?(?:${ARROW}|[+=-])? ?\d* ?[)\]]`,
    String.raw`(?:${ARROW}|(?<![\p{L}\d])[+-])${PLACES}`,
    // At the start of a line, the number after a lone arrow is the rank.
    String.raw`(?<=\d.*)(?:${ARROW}|\b(?:[Uu]p|[Dd]own|Increase|Decrease)) ${PLACES}`,
    String.raw`\b(?:NEW|NR|Steady|Increase|Decrease)\b(?! ZEALAND)|(?<=^|\t)[Nn]ew(?=\t|$)`,
  ].join('|'),
  'gu',
);
const FIGURE = /((?:\bT-?)?\d+(?:[.,'’]\d+)*(?:(?:st|nd|rd|th|T)\b| ?(?:pts|points)\b)?)/iu;

function codeOfFlag(flag: string): string {
  const letters = [...flag].map((sign) => sign.codePointAt(0) ?? 0);
  if (letters.length === 2)
    return readCountry(String.fromCharCode(...letters.map((it) => it - 0x1f1a5))) ?? '';
  return HOME_NATIONS[String.fromCharCode(...letters.slice(1, -1).map((it) => it - 0xe0000))] ?? '';
}

/** The country so called, where `readCountry` would take any three letters. */
export function listedCountry(text: string): string | undefined {
  const code = text.length > 2 || /^[A-Z]{2}$/.test(text) ? readCountry(text) : null;
  return code && countryName(code) !== code ? code : undefined;
}

export const nameIn = (words: string[]): string => {
  const written = words.join(' ');
  const turned = firstNameFirst(written);
  return usualName(turned.replaceAll(' - ', '\xA0-\xA0').split(' ')).replaceAll('\xA0', ' ');
};

/** A spaced hyphen parts cells only in a list that `isHyphenated` throughout. Elsewhere it may join a surname. */
export function readListLine(written: string, isHyphenated = false): ListLine {
  const read: ListLine = { before: [], words: [], after: [], country: undefined, unread: [] };
  const text = written
    .normalize('NFC')
    .replace(FLAG, (flag) => ((read.country = codeOfFlag(flag) || undefined), '\t'))
    .replace(/\p{Variation_Selector}/gu, '')
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/(?<=\t\d{1,3}) (?=\d{3}(?:[.,]\d+)?(?:\t|$))/g, '')
    .replace(/[^\S\t]+/g, ' ')
    .replace(MOVEMENT, '\t');

  for (const [index, part] of text.split(FIGURE).entries()) {
    if (index % 2 === 1) {
      read[read.words.length > 0 ? 'after' : 'before'].push(readFigure(part));
      continue;
    }
    for (const cell of part.split(/[\t|;·]/)) {
      for (const [at, piece] of cell.split(' - ').entries())
        takeCell(piece, read, at > 0 && !isHyphenated);
    }
  }
  return read;
}

function takeCell(cell: string, read: ListLine, isJoined: boolean): void {
  const words: string[] = [];
  const followsName = read.words.length > 0 && read.after.length === 0 && !read.country;
  for (const { kind, text } of tokensOf(cell)) {
    if (kind === 'country' || isBareCountry(text))
      read.country = readCountry(text.replace(/[[\]()]/g, '').trim()) ?? read.country;
    else if (kind === 'aside') read.unread.push(text);
    else if (kind !== 'gap') words.push(text);
    else if (text === ',' && words.length > 0) words.push(`${words.pop()},`);
  }
  const whole = words.join(' ').replace(/,$/, '');
  if (!whole) return;
  // After a lone first name, "Jordan" is a surname.
  const country = read.words.length === 1 && !read.country ? undefined : listedCountry(whole);
  if (country) read.country = country;
  else if (isJoined && followsName && (words.length === 1 || read.words.length === 1))
    read.words.push('-', ...whole.split(' '));
  else if (read.words.length < 2 && read.after.length === 0) read.words.push(...whole.split(' '));
  else read.unread.push(whole);
}

const LONGEST_COUNTRY_WORDS = 4;

/** A name that has a country's beside it with no border, as in "Ann One New Zealand". */
export function splitCountry(words: string[]): { words: string[]; country: string } | undefined {
  for (let length = Math.min(LONGEST_COUNTRY_WORDS, words.length - 2); length > 0; length--) {
    for (const at of [words.length - length, 0]) {
      const country = listedCountry(words.slice(at, at + length).join(' '));
      const rest = words.toSpliced(at, length).join(' ').replace(/,$/, '');
      if (country) return { words: rest.split(' '), country };
    }
  }
  return undefined;
}
