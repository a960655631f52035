import type { Archive } from '../archive.ts';
import type { DrawName, Match } from '../model.ts';
import { derive } from '../reactive/derive.ts';
import { FUNDS, fundOf, levelLabel } from '../tour/levels.ts';

/* How much a player's results count, by the size of the events at which they came. */

/** Titles worth less than one Bronze event together, such as a few Challengers, prove little. */
export const PROVEN = 0.8 * FUNDS.Bronze;
/** An event with less than this share of another's fund is a class below it. */
const A_CLASS_BELOW = 0.5;
const RECENT_MATCHES = 15;

export interface Standard {
  label: string;
  fund: number;
}

const standardOf = derive((archive: Archive, id: number, draw: DrawName): Standard | null => {
  const tournament = archive.tournaments.get(id);
  const [label, fund] = tournament ? [levelLabel(tournament, draw), fundOf(tournament, draw)] : [];
  return label && fund ? { label, fund } : null;
});

const standardAt = (archive: Archive, { tournamentId, draw }: Match): Standard | null =>
  standardOf(archive, tournamentId, draw);

export const fundAt = (archive: Archive, match: Match): number | null =>
  standardAt(archive, match)?.fund ?? null;

export const labelAt = (archive: Archive, match: Match): string | null =>
  standardAt(archive, match)?.label ?? null;

/** False where either is unknown. */
export const isClassBelow = (fund: number | null, other: number | null): boolean =>
  fund !== null && other !== null && fund < A_CLASS_BELOW * other;

/** Their funds together. One of no known tier gets the benefit of the doubt. */
export function worthOf(archive: Archive, titles: readonly Match[]): number {
  return titles.reduce((sum, final) => sum + (fundAt(archive, final) ?? PROVEN), 0);
}

/** Smallest first, of those that have a tier. */
function standardsOf(archive: Archive, matches: readonly Match[]): Standard[] {
  return matches
    .map((each) => standardAt(archive, each))
    .filter((standard) => standard !== null)
    .sort((a, b) => a.fund - b.fund);
}

/** Null if any is of no known tier. */
export function highestStandard(archive: Archive, matches: readonly Match[]): Standard | null {
  return standardsOf(archive, matches)[matches.length - 1] ?? null;
}

/** The median of her latest matches. */
export function recentStandard(archive: Archive, played: readonly Match[]): Standard | null {
  const standards = standardsOf(archive, played.slice(-RECENT_MATCHES));
  return standards[Math.floor(standards.length / 2)] ?? null;
}
