/** Lower is higher: `3` is 3 and `9/16` is 9. `WC`, `Q`, `LL` and no seed rank last. */
export function seedRank(seed: string | null | undefined): number {
  const rank = Number.parseInt(seed ?? '', 10);
  return rank > 0 ? rank : Infinity;
}

const ENTRIES = new Map([
  ['WC', 'Wildcard'],
  ['Q', 'Qualifier'],
  ['LL', 'Lucky loser'],
]);

export function describeSeed(seed: string): string {
  return ENTRIES.get(seed.toUpperCase()) ?? `Seed ${seed}`;
}
