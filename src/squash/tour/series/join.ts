import { isSponsorBefore, type Edition } from './edition.ts';
import { COMMON } from './words.ts';

/* Joining two events is worse than leaving an edition apart, so each rule here is cautious. */

const DAYS = { year: 365.25, sameSeason: 62, betweenEditions: 200 };

const isTelling = (word: string): boolean => !COMMON.has(word) && !/\d|^\W$/.test(word);

/** What any other edition's name must end in: the last telling word and all after it. */
function endingOf({ words }: Edition): string {
  return words.slice(Math.max(0, words.findLastIndex(isTelling))).join('');
}

/** How many words all the names end in. */
export function sharedWords([first, ...others]: Edition[]): number {
  const words = first?.words.toReversed() ?? [];
  const differs = words.findIndex((word, back) =>
    others.some((other) => other.words.at(-1 - back) !== word),
  );
  return differs < 0 ? words.length : differs;
}

function isSameSeason(one: Edition, other: Edition): boolean {
  const apart = Math.abs(one.day - other.day) % DAYS.year;
  return Math.min(apart, DAYS.year - apart) <= DAYS.sameSeason;
}

const differ = (one: string, other: string): boolean => one !== other && !!one && !!other;

/** The strength of the evidence that two editions are of one event; 0 if there is too little. */
function likeness(one: Edition, other: Edition): number {
  const hasMoved = differ(one.city, other.city);
  const isSameCity = one.city !== '' && one.city === other.city;
  if (one.key === other.key && (!hasMoved || (one.range && other.range))) return 4;
  // A circuit's third leg is wherever that year's calendar puts it.
  if (!isSameSeason(one, other) || (hasMoved && /\d/.test(one.key))) return 0;
  if (one.key === other.key) return 3;

  const count = sharedWords([one, other]);
  const sponsored = [one, other].filter(({ words }) => words.length > count);
  const isAnother = sponsored.some(
    ({ words, isTyped, range }) => isTyped || range || !isSponsorBefore(words, count),
  );
  if (isAnother || !one.words.slice(-count).some(isTelling)) return 0;
  return Number(isSameCity) + Number(sponsored.length === 1);
}

/** Whether two editions cannot be of one event, whatever links them through others. */
function clash(one: Edition, other: Edition): boolean {
  if (one.isTyped && other.isTyped) return one.key !== other.key;
  if (one.range === 'world' && other.range === 'world') return one.key !== other.key;
  if (differ(one.country, other.country)) return true;
  return Math.abs(one.day - other.day) < DAYS.betweenEditions && likeness(one, other) < 4;
}

function bestLikeness(ones: Edition[], others: Edition[]): number {
  let best = 0;
  for (const one of ones) for (const other of others) best = Math.max(best, likeness(one, other));
  return best;
}

/** Editions with the same of this are of one event beyond doubt. */
function identityOf({ key, isTyped, range, country, city }: Edition): string {
  if (isTyped) return `typed ${key}`;
  return [key, range, range === 'world' ? '' : country, range ? '' : city].join('|');
}

/** The likeliest pairs are joined first, so that a doubtful one cannot take their place. */
function joinAlike(editions: Edition[]): Edition[][] {
  const parts = [...Map.groupBy(editions, identityOf).values()];
  const links = parts
    .flatMap((one, place) =>
      parts.slice(0, place).flatMap((other) => {
        const strength = bestLikeness(one, other);
        return strength > 0 ? { one, other, strength } : [];
      }),
    )
    .sort((a, b) => b.strength - a.strength);
  const events = new Map(parts.map((part) => [part, part]));
  for (const { one, other } of links) {
    const [ones = [], others = []] = [events.get(one), events.get(other)];
    if (ones === others || ones.some((a) => others.some((b) => clash(a, b)))) continue;
    const joined = [...ones, ...others];
    for (const [part, event] of events)
      if (event === ones || event === others) events.set(part, joined);
  }
  return [...new Set(events.values())];
}

/** The editions of each event. */
export function joinEditions(editions: Edition[]): Edition[][] {
  return [...Map.groupBy(editions, endingOf).values()].flatMap(joinAlike);
}
