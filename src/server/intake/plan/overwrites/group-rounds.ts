import type { MatchRecord } from '../../../../api/records/match.ts';

/** A group match whose round is only the usual one, as its source gives none. */
interface GroupMatch {
  group: string;
  round: string;
  /** The pair's match in any of the group's rounds. */
  stored: MatchRecord | undefined;
}

/**
 * Moves matches to the rounds that the owner has them in. Those of one group and round stay
 * together, and any that are displaced take a round that is left.
 */
export function alignGroupRounds(matches: GroupMatch[], usualRounds: string[]): void {
  for (const ofGroup of Map.groupBy(matches, ({ group }) => group).values()) {
    const rounds = Map.groupBy(ofGroup, ({ round }) => round);
    const storedRound = (own: GroupMatch[]): string | undefined =>
      own.find(({ stored }) => stored)?.stored?.rndName;
    const taken = new Set(rounds.values().map(storedRound));
    for (const [usual, own] of rounds) {
      const free = [usual, ...usualRounds, ...rounds.keys()].find((each) => !taken.has(each));
      const round = storedRound(own) ?? free ?? usual;
      taken.add(round);
      for (const match of own) match.round = match.stored?.rndName ?? round;
    }
  }
}
