import type { Belief } from './chance.ts';
import type { Weights } from './weights.ts';

/** The first top seed. It fixes the scale, so that the tour's usual newcomer is near 0. */
const USUAL_LEVEL = 1.2;
/** Not fitted: a fit makes it endless, and an archive that opens on a big event then never settles. */
const RECENT_DRAWS = 15;

/** What recent draws say of the next one's level, which is the strength of its top seed. */
export interface Levels {
  /** Their moving mean. */
  usual: number;
  /** The same for those with a tier, less what each owed to its prize fund. Null before the first. */
  lessFund: number | null;
}

export const FIRST_LEVELS: Levels = { usual: USUAL_LEVEL, lessFund: null };

/** Where a newcomer with no seed or rank starts. */
export const newcomerLevel = ({ usual }: Levels): number => usual - USUAL_LEVEL;

export interface ExpectedLevel extends Belief {
  isByTier: boolean;
}

const owedTo = (fund: number, weights: Weights): number => weights.fundGap * Math.log(fund);

/**
 * A tier only compares one draw with another, so the first is taken as a draw with none. An archive
 * of big events thus keeps its scale when its owner starts to record their tiers.
 */
export function expectedLevel(
  { usual, lessFund }: Levels,
  fund: number | null,
  weights: Weights,
): ExpectedLevel {
  if (fund === null || lessFund === null)
    return { strength: usual, variance: weights.drawLevelVariance, isByTier: false };
  const strength = lessFund + owedTo(fund, weights);
  return { strength, variance: weights.fundVariance, isByTier: true };
}

const movedTowards = (mean: number | null, value: number): number =>
  mean === null ? value : mean + (value - mean) / RECENT_DRAWS;

/** Takes in the level that a draw proved to have. */
export function levelsAfter(
  { usual, lessFund }: Levels,
  level: number,
  fund: number | null,
  weights: Weights,
): Levels {
  return {
    usual: movedTowards(usual, level),
    lessFund: fund === null ? lessFund : movedTowards(lessFund, level - owedTo(fund, weights)),
  };
}
