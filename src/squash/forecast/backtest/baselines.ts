import type { ContestedMatch } from '../../model.ts';
import { seedRank } from '../../rules/seeds.ts';
import { wonByOne } from './played-out.ts';

const ELO_K = 100;
const ELO_SCALE = 400;
/** However often seeds have lost, the rule still picks the higher. */
const LEAST_SEED_CHANCE = 0.51;

/** Gives the first player's chance, and only then learns the result. Call it in order of play. */
export type Baseline = (match: ContestedMatch) => number;

export function plainElo(): Baseline {
  const ratings = new Map<string, number>();
  return (match) => {
    const one = ratings.get(match.one.playerId) ?? 0;
    const two = ratings.get(match.two.playerId) ?? 0;
    const chance = 1 / (1 + 10 ** ((two - one) / ELO_SCALE));
    const gain = ELO_K * (Number(wonByOne(match)) - chance);
    ratings.set(match.one.playerId, one + gain).set(match.two.playerId, two - gain);
    return chance;
  };
}

/** Its chance is the share that higher seeds have won so far, as certainty has no finite log loss. */
export function higherSeed(): Baseline {
  let [wins, matches] = [2, 3];
  return (match) => {
    const [one, two] = [seedRank(match.one.seed), seedRank(match.two.seed)];
    if (one === two) return 0.5;
    const favoursOne = one < two;
    const chance = Math.max(wins / matches, LEAST_SEED_CHANCE);
    wins += Number(favoursOne === wonByOne(match));
    matches += 1;
    return favoursOne ? chance : 1 - chance;
  };
}
