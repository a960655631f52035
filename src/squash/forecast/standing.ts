import type { Entrant } from '../model.ts';
import type { Evidence } from './joint-belief.ts';
import type { Weights } from './weights.ts';

/** A player coming into a round, with her world rank from the match or the lists. */
export interface RankedEntrant extends Entrant {
  isQualifying: boolean;
}

/* No ranking lists were at hand to fit these two on, so they are set by judgement. */
/** A seed mostly repeats the rank that it was made from, so beside one it is this much noisier. */
const SEED_BESIDE_RANK = 4;
/** The strength of a world No. 1 before any ranked player has played. */
export const FIRST_RANKING_LEVEL = { strength: 2, variance: 1 };

/** `9/16` is the middle of its range; 0 stands for no seed. */
export function seedNumber(seed: string | null): number {
  if (seed === null) return 0;
  const [, first, last = first] = /^(\d+)(?:\s*[/-]\s*(\d+))?/.exec(seed) ?? [];
  return first ? (Number(first) + Number(last)) / 2 : 0;
}

/** How far below No. 1 a world rank puts a player. It is trusted less as her results grow. */
export function rankEvidence(rank: number, matches: number, weights: Weights): Evidence {
  return {
    margin: -weights.seedGap * Math.log(rank),
    variance: weights.seedVariance * (1 + matches / weights.seedMatches),
  };
}

function placePastSeeds({ seed, isQualifying }: RankedEntrant, weights: Weights): number {
  const isQualifier = isQualifying || seed === 'Q' || seed === 'LL';
  return isQualifier ? weights.qualifierPlace : weights.unseededPlace;
}

/** How far below the top seed her place in the draw puts a player. */
export function seedEvidence(
  entry: RankedEntrant,
  matches: number,
  lastSeed: number,
  weights: Weights,
): Evidence {
  const seed = seedNumber(entry.seed);
  const place = seed || lastSeed * placePastSeeds(entry, weights);
  const { margin, variance } = rankEvidence(place, matches, weights);
  const noise = (seed ? 1 : weights.unseededNoise) * (entry.rank === null ? 1 : SEED_BESIDE_RANK);
  const deficit = !seed && matches === 0 ? weights.newcomerDeficit : 0;
  return { margin: margin - deficit, variance: variance * noise };
}
