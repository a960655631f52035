// A player's page runs this in the reader's browser, so it imports nothing.

/*
 * A figure on her page is a count of the matches that fit a filter, and links to that filter. The
 * same test then picks the rows, so the two cannot disagree.
 */

export const FILTER_NAMES = ['year', 'tier', 'rank', 'only'] as const;

/** `rank` is the worst that the opponent may have had, and `only` names one of `MatchKind`. */
export type CareerFilter = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

export type MatchKind = 'wins' | 'defeats' | 'walkovers' | 'finals' | 'titles';

/** What one of her matches can be picked by. */
export interface Traits {
  /** Its tournament's. */
  year: string;
  tier: string | null;
  /** Her opponent's, on the day. */
  rank: number | null;
  kinds: readonly string[];
}

export function fits(match: Traits, { year, tier, rank, only }: CareerFilter): boolean {
  return (
    (!year || match.year === year) &&
    (!tier || match.tier === tier) &&
    (!rank || (match.rank !== null && match.rank <= Number(rank))) &&
    (!only || match.kinds.includes(only))
  );
}

export function countOf(matches: readonly Traits[], kind: MatchKind): number {
  return matches.filter(({ kinds }) => kinds.includes(kind)).length;
}

/** The id of the results, and so the fragment that shows them all. */
export const ALL_RESULTS = 'results';

/** As an address's fragment: `year=2030&only=titles`. */
export function writeFilter(filter: CareerFilter): string {
  const parts = FILTER_NAMES.filter((name) => filter[name]).map(
    (name) => `${name}=${encodeURIComponent(filter[name] ?? '')}`,
  );
  return parts.join('&') || ALL_RESULTS;
}

export function readFilter(fragment: string): CareerFilter {
  const given = new URLSearchParams(fragment.replace(/^#/, ''));
  return Object.fromEntries(FILTER_NAMES.map((name) => [name, given.get(name) ?? '']));
}
