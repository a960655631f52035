import { areLevel, tiersOf, type GroupResult, type Standing } from './points.ts';
import { LAST_GROUP_ROUND } from './schedule.ts';
import { entrantOf, involves, isContested, opponentOf, winnerOf } from '../../match.ts';
import type { Match } from '../../model.ts';
import { finalCount, gamesWon } from '../../rules/score.ts';
import { seedRank } from '../../rules/seeds.ts';

/** What parted players who are level on points. They are listed in the table's order. */
export type TieBreak =
  | { by: 'wins' | 'match' | 'seeding' | 'listing'; playerIds: string[] }
  | { by: 'rallies'; playerIds: string[]; shares: number[]; isPartial: boolean };

export interface GroupTable {
  standings: Standing[];
  /** Pairings with no result, or with no score to award points by. A cancelled one is not due. */
  missing: number;
  tieBreaks: TieBreak[];
}

function isStraight({ outcome, round }: Match, suddenDeath: boolean): boolean | null {
  if (outcome.status === 'upcoming') return null;
  if (outcome.status === 'walkover') return true;
  if (outcome.status !== 'played') {
    return round === LAST_GROUP_ROUND || gamesWon(outcome.games, suddenDeath)[1] === 0;
  }
  const count = finalCount(outcome);
  return count && count[1] === 0;
}

/** A walkover counts as won in straight games, as does an unfinished match in the last round. */
export function groupResultOf(match: Match, suddenDeath: boolean): GroupResult | null {
  const winnerId = winnerOf(match);
  if (!winnerId) return null;
  const loserId = opponentOf(match, winnerId).playerId;
  return { winnerId, loserId, isStraight: isStraight(match, suddenDeath) };
}

export function matchesAmong(playerIds: readonly string[], matches: readonly Match[]): Match[] {
  return matches.filter(
    ({ one, two }) => playerIds.includes(one.playerId) && playerIds.includes(two.playerId),
  );
}

/** Whether a pair will not meet: they have a match, and none that stands. */
export function isCalledOff(pair: readonly string[], matches: readonly Match[]): boolean {
  const own = matchesAmong(pair, matches);
  return own.length > 0 && own.every(({ schedule }) => schedule === 'cancelled');
}

/** A player's seed in the latest of these matches to give one. */
export function seedIn(matches: readonly Match[], playerId: string): string | null {
  return (
    matches
      .filter((match) => involves(match, playerId))
      .map((match) => entrantOf(match, playerId).seed)
      .findLast(Boolean) ?? null
  );
}

/** Null for a player with no rally on record. */
function rallyShare(playerId: string, matches: Match[]): number | null {
  let [won, all] = [0, 0];
  for (const match of matches.filter(isContested)) {
    if (!involves(match, playerId)) continue;
    for (const [winner, loser] of match.outcome.games) {
      won += match.outcome.winnerId === playerId ? winner : loser;
      all += winner + loser;
    }
  }
  return all > 0 ? won / all : null;
}

const idsOf = (rows: { playerId: string }[]): string[] => rows.map(({ playerId }) => playerId);

/** Orders a tier by share of rally points, if each player has one, and then by seeding. */
function partTier(tier: Standing[], matches: Match[]): { rows: Standing[]; used: TieBreak[] } {
  const hasShares = tier.every(({ playerId }) => rallyShare(playerId, matches) !== null);
  const ranked = tier
    .map((row) => ({
      row,
      playerId: row.playerId,
      share: hasShares ? (rallyShare(row.playerId, matches) ?? 0) : 0,
      seed: seedRank(seedIn(matches, row.playerId)),
    }))
    .sort((a, b) => b.share - a.share || (a.seed === b.seed ? 0 : a.seed - b.seed));

  const used: TieBreak[] = [];
  const byShare = Map.groupBy(ranked, ({ share }) => share);
  if (byShare.size > 1) {
    const isPartial = matches.some(
      (match) =>
        match.outcome.status === 'played' &&
        match.outcome.games.length === 0 &&
        tier.some(({ playerId }) => involves(match, playerId)),
    );
    const shares = ranked.map(({ share }) => share);
    used.push({ by: 'rallies', playerIds: idsOf(ranked), shares, isPartial });
  }
  for (const level of byShare.values()) {
    const bySeed = Map.groupBy(level, ({ seed }) => seed);
    if (bySeed.size > 1) used.push({ by: 'seeding', playerIds: idsOf(level) });
    for (const alike of bySeed.values()) {
      if (alike.length > 1) used.push({ by: 'listing', playerIds: idsOf(alike) });
    }
  }
  return { rows: ranked.map(({ row }) => row), used };
}

/** The ties that wins or the match between two settled, among tiers that are level on points. */
function tieBreaksByGames(tiers: Standing[][]): TieBreak[] {
  const rows = tiers.flat();
  const used: TieBreak[] = [];
  if (new Set(rows.map(({ won }) => won)).size > 1)
    used.push({ by: 'wins', playerIds: idsOf(rows) });
  for (const [index, [above]] of tiers.entries()) {
    const below = tiers[index + 1]?.[0];
    if (above && below && areLevel(above, below)) {
      used.push({ by: 'match', playerIds: idsOf([above, below]) });
    }
  }
  return used;
}

/** Players whom not even their seeds part keep the order in which they are given. */
export function groupTable(
  playerIds: readonly string[],
  groupMatches: readonly Match[],
  suddenDeath: boolean,
): GroupTable {
  const matches = matchesAmong(playerIds, groupMatches);
  const results = matches.flatMap((match) => groupResultOf(match, suddenDeath) ?? []);
  const parted = tiersOf(playerIds, results).map((tier) => partTier(tier, matches));
  const tieBreaks = [...Map.groupBy(parted, ({ rows }) => rows[0]?.points).values()].flatMap(
    (level) => [
      ...tieBreaksByGames(level.map(({ rows }) => rows)),
      ...level.flatMap(({ used }) => used),
    ],
  );

  const isScored = (pair: string[]): boolean =>
    results.some(
      ({ winnerId, loserId, isStraight }) =>
        isStraight !== null && pair.includes(winnerId) && pair.includes(loserId),
    );
  const missing = playerIds
    .flatMap((one, index) => playerIds.slice(index + 1).map((two) => [one, two]))
    .filter((pair) => !isScored(pair) && !isCalledOff(pair, matches)).length;
  return { standings: parted.flatMap(({ rows }) => rows), missing, tieBreaks };
}
