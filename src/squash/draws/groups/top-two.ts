import type { ScoreChance } from '../../forecast/score-chances.ts';
import { groupResultOf, groupTable, isCalledOff, matchesAmong } from './group-table.ts';
import type { Match } from '../../model.ts';
import { tiersOf, type GroupResult, type Standing } from './points.ts';
import { groupSchedule, type GroupPairing } from './schedule.ts';

/** One way that a group can finish. */
export interface TopTwo {
  playerIds: [winner: string, runnerUp: string];
  chance: number;
}

interface Ending {
  result: GroupResult;
  chance: number;
}

/** The chance of each score of a pairing, its first player's games first. */
export type ScoresOf = (pairing: GroupPairing) => ScoreChance[];

/** Either player wins, in straight games or not. */
function endingsOf([one, two]: [string, string], scores: ScoreChance[]): Ending[] {
  const kinds = Map.groupBy(scores, ({ games }) => `${games[0] > games[1]} ${games.includes(0)}`);
  return [...kinds.values()].map((alike) => {
    const [first = 0, second = 0] = alike[0]?.games ?? [];
    const [winnerId, loserId] = first > second ? [one, two] : [two, one];
    return {
      result: { winnerId, loserId, isStraight: first === 0 || second === 0 },
      chance: alike.reduce((sum, { chance }) => sum + chance, 0),
    };
  });
}

/** A win with no score on record may have been by either margin. */
function endingsLeft(endings: Ending[], { winnerId }: GroupResult): Ending[] {
  const left = endings.filter(({ result }) => result.winnerId === winnerId);
  const whole = left.reduce((sum, { chance }) => sum + chance, 0);
  return left.map(({ result, chance }) => ({ result, chance: chance / whole }));
}

/** Each order of a tier's players is as likely as any other. */
function topTwosOf([top = [], next = []]: Standing[][]): [string, string][] {
  return top.flatMap((winner) =>
    (top.length > 1 ? top.filter((row) => row !== winner) : next).map(
      (runnerUp): [string, string] => [winner.playerId, runnerUp.playerId],
    ),
  );
}

/**
 * Who comes first and second, over every way that the remaining matches can end in games: at most
 * 4,096. Rallies are not forecast, so until the table is final a tie that needs them is shared evenly.
 */
export function topTwoChances(
  playerIds: readonly string[],
  matches: readonly Match[],
  suddenDeath: boolean,
  scoresOf: ScoresOf,
): TopTwo[] {
  const { standings, missing } = groupTable(playerIds, matches, suddenDeath);
  const [first, second] = standings;
  if (missing === 0 && first && second) {
    return [{ playerIds: [first.playerId, second.playerId], chance: 1 }];
  }

  const results: GroupResult[] = [];
  const open: Ending[][] = [];
  for (const pairing of groupSchedule(playerIds)) {
    if (isCalledOff(pairing.pair, matches)) continue;
    const own = matchesAmong(pairing.pair, matches);
    const [result] = own.flatMap((match) => groupResultOf(match, suddenDeath) ?? []);
    if (result && result.isStraight !== null) {
      results.push(result);
      continue;
    }
    const endings = endingsOf(pairing.pair, scoresOf(pairing));
    open.push(result ? endingsLeft(endings, result) : endings);
  }

  const finishes = new Map<string, TopTwo>();
  function playFrom(index: number, soFar: number): void {
    const endings = open[index];
    if (endings) {
      for (const { result, chance } of endings) {
        results.push(result);
        playFrom(index + 1, soFar * chance);
        results.pop();
      }
      return;
    }
    const pairs = topTwosOf(tiersOf(playerIds, results));
    for (const pair of pairs) {
      const finish = finishes.get(pair.join()) ?? { playerIds: pair, chance: 0 };
      finish.chance += soFar / pairs.length;
      finishes.set(pair.join(), finish);
    }
  }
  playFrom(0, 1);
  return [...finishes.values()];
}
