/** Points for the winner and the loser. */
const STRAIGHT = [4, 0] as const;
const GAME_DROPPED = [3, 1] as const;
/** With no score to go by, each gets the least that the result could be worth. */
const UNSCORED = [3, 0] as const;

export interface GroupResult {
  winnerId: string;
  loserId: string;
  /** Null where the score is unknown. */
  isStraight: boolean | null;
}

export interface Standing {
  playerId: string;
  played: number;
  won: number;
  points: number;
}

function standingOf(playerId: string, results: readonly GroupResult[]): Standing {
  const row = { playerId, played: 0, won: 0, points: 0 };
  for (const { winnerId, loserId, isStraight } of results) {
    if (playerId !== winnerId && playerId !== loserId) continue;
    const award = isStraight === null ? UNSCORED : isStraight ? STRAIGHT : GAME_DROPPED;
    row.played++;
    row.won += Number(playerId === winnerId);
    row.points += award[playerId === winnerId ? 0 : 1];
  }
  return row;
}

export const areLevel = (a: Standing, b: Standing): boolean =>
  a.points === b.points && a.won === b.won;

function partedByTheirMatch(level: Standing[], results: readonly GroupResult[]): Standing[][] {
  const [one, two, third] = level;
  if (!one || !two || third) return [level];
  const wins = (a: Standing, b: Standing): number =>
    results.filter(({ winnerId, loserId }) => winnerId === a.playerId && loserId === b.playerId)
      .length;
  const lead = wins(one, two) - wins(two, one);
  if (lead === 0) return [level];
  return lead > 0 ? [[one], [two]] : [[two], [one]];
}

/**
 * The table as far as games decide it: by points, wins, then the match between two. Players whom
 * only rally points or seeding can part share a tier.
 */
export function tiersOf(
  playerIds: readonly string[],
  results: readonly GroupResult[],
): Standing[][] {
  const rows = playerIds
    .map((playerId) => standingOf(playerId, results))
    .sort((a, b) => b.points - a.points || b.won - a.won);
  const tiers: Standing[][] = [];
  for (const row of rows) {
    const tier = tiers.at(-1);
    if (tier?.[0] && areLevel(tier[0], row)) tier.push(row);
    else tiers.push([row]);
  }
  return tiers.flatMap((level) => partedByTheirMatch(level, results));
}
