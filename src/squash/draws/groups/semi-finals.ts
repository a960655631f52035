import { groupTable, seedIn } from './group-table.ts';
import type { DrawRules, Match, Place } from '../../model.ts';
import { isGroupRound } from '../../rules/rounds.ts';
import { fullGroups } from './schedule.ts';

/** From each group's winner and runner-up to the knock-out's four places: A1, B2, B1, A2. */
export function crossedOver<Each>(a: [Each, Each], b: [Each, Each]): [Each, Each, Each, Each] {
  return [a[0], b[1], b[0], a[1]];
}

/** A box league's knock-out as a draw of four. A group's places are open until its table is final. */
export function semiFinalPlaces(
  rules: DrawRules,
  drawMatches: readonly Match[],
  suddenDeath: boolean,
): Place[] {
  const matches = drawMatches.filter(({ round }) => isGroupRound(round, rules.format));
  const topTwo = (playerIds: string[] = []): [Place, Place] => {
    const { standings, missing } = groupTable(playerIds, matches, suddenDeath);
    const placeOf = (index: number): Place => {
      const playerId = missing === 0 && standings[index]?.playerId;
      return playerId ? { playerId, seed: seedIn(matches, playerId) } : null;
    };
    return [placeOf(0), placeOf(1)];
  };
  const [a, b] = fullGroups(rules) ?? [];
  return crossedOver(topTwo(a?.playerIds), topTwo(b?.playerIds));
}
