import type { Match } from '../model.ts';

/** The most places that any table shows. */
export const PLACES = 10;

/** One line of a table: a figure, whose it is, and the matches behind it, oldest first. */
export interface Feat {
  playerId: string;
  figure: number;
  matches: readonly Match[];
}

/** Highest first: the first `PLACES`, and all who are level with the last of those. */
export type Top = readonly Feat[];

export function topOf(feats: readonly Feat[], byTie: (a: Feat, b: Feat) => number): Top {
  const sorted = feats.toSorted((a, b) => b.figure - a.figure || byTie(a, b));
  const least = sorted[PLACES - 1]?.figure ?? -Infinity;
  return sorted.filter(({ figure }) => figure >= least);
}
