import type { Archive } from '../archive.ts';
import type { Match } from '../model.ts';
import { rankIn } from '../tour/rankings/index.ts';

export const TOP_TEN = 10;

/** Her opponent's world rank on the day, typed or listed; null where it is not known. */
export function opponentRank(archive: Archive, match: Match, playerId: string): number | null {
  return rankIn(archive, match, match.one.playerId === playerId ? 'two' : 'one');
}
