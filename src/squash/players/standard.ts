import { tournamentOf, type Archive } from '../archive.ts';
import type { Match } from '../model.ts';
import { FUNDS, fundOf, levelLabel } from '../tour/levels.ts';

/* How much a player's results count, by the size of the events at which they came. */

/** Titles worth less than one Bronze event together, such as a few Challengers, prove little. */
export const PROVEN = 0.8 * FUNDS.Bronze;
/** An event with less than this share of another's fund is a class below it. */
const A_CLASS_BELOW = 0.5;
const RECENT_MATCHES = 15;

export const fundAt = (archive: Archive, match: Match): number | null =>
  fundOf(tournamentOf(archive, match), match.draw);

export const labelAt = (archive: Archive, match: Match): string | null =>
  levelLabel(tournamentOf(archive, match), match.draw);

/** False where either is unknown. */
export const isClassBelow = (fund: number | null, other: number | null): boolean =>
  fund !== null && other !== null && fund < A_CLASS_BELOW * other;

/** Their funds together. One of no known tier gets the benefit of the doubt. */
export function worthOf(archive: Archive, titles: readonly Match[]): number {
  return titles.reduce((sum, final) => sum + (fundAt(archive, final) ?? PROVEN), 0);
}

export interface Standard {
  label: string;
  fund: number;
}

/** Smallest first. Null if any is of no known tier. */
function standardsOf(archive: Archive, matches: readonly Match[]): Standard[] | null {
  const found: Standard[] = [];
  for (const match of matches) {
    const [label, fund] = [labelAt(archive, match), fundAt(archive, match)];
    if (label === null || fund === null) return null;
    found.push({ label, fund });
  }
  return found.sort((a, b) => a.fund - b.fund);
}

export function highestStandard(archive: Archive, matches: readonly Match[]): Standard | null {
  return standardsOf(archive, matches)?.at(-1) ?? null;
}

/** The median of her latest matches that have a tier. */
export function recentStandard(archive: Archive, played: readonly Match[]): Standard | null {
  const tiered = played.slice(-RECENT_MATCHES).filter((each) => fundAt(archive, each) !== null);
  return standardsOf(archive, tiered)?.[Math.floor(tiered.length / 2)] ?? null;
}
