import { BOX_LEAGUE } from '../../rules/formats.ts';
import type { DrawRules, Group } from '../../model.ts';

export const GROUP_SIZE = 4;
export const QUALIFIERS = 2;
export const LAST_GROUP_ROUND = 'Round 3';

/** By place in the group's list, from 1. */
const SCHEDULE = [
  ['Round 1', 1, 4],
  ['Round 1', 2, 3],
  ['Round 2', 1, 3],
  ['Round 2', 2, 4],
  [LAST_GROUP_ROUND, 1, 2],
  [LAST_GROUP_ROUND, 3, 4],
] as const;

export interface GroupPairing {
  round: string;
  pair: [string, string];
}

/** Who meets whom in a group of four, until an order of play says otherwise. */
export function groupSchedule(playerIds: readonly string[]): GroupPairing[] {
  return SCHEDULE.flatMap(([round, first, second]): GroupPairing[] => {
    const [one, two] = [playerIds[first - 1], playerIds[second - 1]];
    return one && two ? [{ round, pair: [one, two] }] : [];
  });
}

/** A box league's two groups, once both are full. */
export function fullGroups({ format, groups }: DrawRules): [Group, Group] | null {
  const [a, b, extra] = groups;
  const areFull = groups.every(({ playerIds }) => playerIds.length === GROUP_SIZE);
  return format === BOX_LEAGUE && a && b && !extra && areFull ? [a, b] : null;
}

export const groupTitle = (name: string): string =>
  /^(group|pool)\b/i.test(name) ? name : `Group ${name}`;
