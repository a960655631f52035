import type { Tournament } from '../../model.ts';
import { countryName, regionOf } from '../../players/countries.ts';
import { remembered } from '../../remember.ts';
import { slugify } from '../../text/slug.ts';
import { withoutYear } from './names.ts';
import {
  CATEGORIES,
  KINDS,
  NATIONAL_WORDS,
  QUALIFIERS,
  STANDING_EVENTS,
  WORLD_EVENTS,
} from './words.ts';

export type Billed = Pick<Tournament, 'id' | 'name' | 'city' | 'country' | 'endDate' | 'series'>;

/** A tournament as it is compared with others. */
export interface Edition {
  id: number;
  /** The typed series, else its name less all that is known not to last. */
  name: string;
  /** One for each word of `name`. */
  words: string[];
  key: string;
  isTyped: boolean;
  /** How far it may move, if its name alone says which event it is. */
  range: 'world' | 'country' | null;
  /** Empty if unknown, as `country` is. */
  city: string;
  country: string;
  /** Its last, counted from 1970. */
  day: number;
}

const MILLISECONDS_A_DAY = 86_400_000;

export const dayNumber = (day: string): number => Date.parse(day) / MILLISECONDS_A_DAY;

const PASSING_WORDS = [
  /\s(?:(?:presented|sponsored|powered|supported) by|in association with)\s.*/gi,
  /(?:^|\s)(?:PSA|WSA|WISPA|(?:wo)?men['’]?s|ladies['’]?|\$?\d+k)(?=\s|$)/gi,
  /^\s*(?:\d+(?:st|nd|rd|th)|[IVX]{2,})\s(?:[Aa]nnual\s)?/g,
  /\ssquash(?=\s+(?:open|classic|cup|championships?)\b|\s*$)/gi,
  /\(\s*(?:wo)?men(?:['’]?s)?\s*\)/gi,
];

const plainName = remembered((name: string): string => {
  const dated = withoutYear(name);
  const plain = PASSING_WORDS.reduce((rest, words) => rest.replace(words, ' '), dated).replace(
    /(\sopen)\s+championships?\s*$/i,
    '$1',
  );
  return withoutYear(plain) || dated || name;
});

const wordKey = remembered(
  (word: string): string =>
    slugify(word)
      .replaceAll('-', '')
      .replace(/^championships$/, 'championship') || word,
);

const wordsOf = (name: string): string[] => name.split(' ').map(wordKey);

export const keyOf = (name: string): string => wordsOf(name).join('');

/** Whether all before the last `count` words may be a sponsor's name. */
export function isSponsorBefore(words: string[], count: number): boolean {
  const before = words.slice(0, -count);
  return !QUALIFIERS.has(before.at(-1) ?? '') && !before.some((word) => CATEGORIES.has(word));
}

export const lastWords = (name: string, count: number): string =>
  name.split(' ').slice(-count).join(' ');

const endsAs = (words: string[], ending: string[]): boolean =>
  ending.every((word, place) => words.at(place - ending.length) === word) &&
  isSponsorBefore(words, ending.length);

const listedIn = (events: string[][]): ((words: string[]) => string | undefined) => {
  const endings = events.flatMap((names) => names.map((each) => [wordsOf(each), names] as const));
  return (words) => endings.find(([ending]) => endsAs(words, ending))?.[1][0];
};
const worldEvent = listedIn(WORLD_EVENTS);
const standingEvent = listedIn(STANDING_EVENTS);

/** "Egyptian" begins as "Egypt" does. */
const STEM = 4;

/** "British Open", if that is how the name ends and where it is played. */
function nationalOpen(name: string, country: string | null): string | undefined {
  const words = wordsOf(name);
  if (words.at(-1) !== 'open') return undefined;
  const region = regionOf(country ?? '')?.slice(0, 2) ?? '';
  const own = wordsOf(countryName(country ?? ''));
  const word = words.at(-2) ?? '';
  const stem = own.length === 1 ? own.join('').slice(0, STEM) : '';
  const irregular = country ? NATIONAL_WORDS[region] : Object.values(NATIONAL_WORDS).flat();
  const isAdjective = irregular?.includes(word) || (stem !== '' && word.startsWith(stem));
  const ending = [...(isAdjective ? [word] : own), 'open'];
  return endsAs(words, ending) ? lastWords(name, ending.length) : undefined;
}

/** "Pittsburgh Open", if the name ends in its city and the kind of event. */
export function nameFromCity({ name, words, city }: Edition): string | undefined {
  const kind = words.findLastIndex((word) => !KINDS.has(word)) + 1;
  const start = words.findLastIndex((_, place) => words.slice(place, kind).join('') === city);
  const count = words.length - start;
  const isSo = city !== '' && start >= 0 && kind < words.length && isSponsorBefore(words, count);
  return isSo ? lastWords(name, count) : undefined;
}

export function toEdition({ id, name, city, country, endDate, series }: Billed): Edition {
  const plain = plainName(name);
  const plainWords = wordsOf(plain);
  const world = worldEvent(plainWords);
  const known = world ?? standingEvent(plainWords) ?? nationalOpen(plain, country);
  const lasting = series ?? known ?? plain;
  const isKnown = known !== undefined && keyOf(known) === keyOf(lasting);
  return {
    id,
    name: lasting,
    words: wordsOf(lasting),
    key: keyOf(lasting),
    isTyped: series !== null,
    range: isKnown ? (world ? 'world' : 'country') : null,
    city: keyOf(city?.split(',')[0] ?? ''),
    country: regionOf(country ?? '')?.slice(0, 2) ?? keyOf(country ?? ''),
    day: dayNumber(endDate),
  };
}
