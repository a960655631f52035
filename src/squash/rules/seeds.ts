/** Lower is higher: `3` is 3 and `9/16` is 9. `WC`, `Q`, `LL` and no seed rank last. */
export function seedRank(seed: string | null | undefined): number {
  const rank = Number.parseInt(seed ?? '', 10);
  return rank > 0 ? rank : Infinity;
}

export const LUCKY_LOSER = 'LL';

export const isLuckyLoser = (seed: string | null): boolean => seed?.toUpperCase() === LUCKY_LOSER;

const ENTRIES = new Map([
  ['WC', 'Wildcard'],
  ['Q', 'Qualifier'],
  ['LL', 'Lucky loser'],
]);

const ENTRY_SPELLINGS: [RegExp, string][] = [
  [/^(wc|w\/c|wild ?card)$/, 'WC'],
  [/^(q\d?|qual|qualifier)$/, 'Q'],
  [/^(ll|lucky loser)$/, 'LL'],
  [/^(l|local)$/, 'L'],
  [/^(alt|alternate)$/, 'ALT'],
  [/^(pr|protected ranking)$/, 'PR'],
  [/^(se|special exempt)$/, 'SE'],
];
const LARGEST_DRAW = 128;

/** A seed, a band of seeds or a way into the draw, in or out of brackets, as we write it; or null. */
export function readSeed(written: string): string | null {
  const text = written
    .trim()
    .toLowerCase()
    .replace(/^[[(](.*)[\])]$/, '$1')
    .trim();
  const [, first, last] =
    /^(?:#|no\.? ?|seed )?(\d{1,3})(?:\.0|st|nd|rd|th| ?[/–—-] ?(\d{1,3}))?(?: seed)?$/.exec(
      text,
    ) ?? [];
  if (!first) return ENTRY_SPELLINGS.find(([spelling]) => spelling.test(text))?.[1] ?? null;
  if (+first < 1 || +(last ?? first) > LARGEST_DRAW) return null;
  if (!last) return `${+first}`;
  return +last > +first ? `${+first}/${+last}` : null;
}

export function describeSeed(seed: string): string {
  return ENTRIES.get(seed.toUpperCase()) ?? `Seed ${seed}`;
}
