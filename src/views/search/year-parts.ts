// The reader's browser runs this too.
import { PATHS } from '../../site/paths.ts';

/** The matches of one year's tournaments. It holds no result, pick or write-up. */
export interface YearOfMatches {
  players: string[];
  stages: string[];
  days: string[];
  /**
   * Oldest first, and in columns, which compress far better than rows. A `Step` is the change
   * from the match before. All but the two ids are places in the lists above.
   */
  matches: Record<'idStep' | 'tournamentIdStep' | 'dayStep' | 'stage' | 'one' | 'two', number[]>;
  /** The matches whose pairing would tell a fresh result. */
  spoilers: number[];
}

export const matchesPath = (year: number): string => `${PATHS.search}/matches/${year}.json`;
