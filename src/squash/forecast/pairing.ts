import type { Entrant } from '../model.ts';
import { aged, type Rating } from './rating.ts';
import type { Weights } from './weights.ts';

const USUAL_SEEDS = 8;

/** What is known at some moment of one draw's history. */
export interface Knowledge {
  day: number;
  level: number;
  ratingOf(playerId: string): Rating | undefined;
  /** How much stronger than expected this country's newcomers have proved. */
  countryEdge(country: string | null): number;
}

/** `9/16` is the middle of its range; 0 stands for no seed. */
function seedNumber(seed: string | null): number {
  const [, first, last = first] = /^(\d+)(?:\s*[/-]\s*(\d+))?/.exec(seed ?? '') ?? [];
  return first ? (Number(first) + Number(last)) / 2 : 0;
}

/** The first player's lead in strength, going by seeds alone. */
export function seedLead(one: Entrant, two: Entrant, weights: Weights): number {
  const [first, second] = [seedNumber(one.seed), seedNumber(two.seed)];
  const unseeded = Math.max(first, second, USUAL_SEEDS) * weights.unseededFactor;
  return (Math.log(second || unseeded) - Math.log(first || unseeded)) * weights.seedGap;
}

/** A seed puts a newcomer near the level of the field, of which the opponent is a sample. */
function newcomer(own: Entrant, opponent: Entrant, known: Knowledge, weights: Weights): Rating {
  const isSeeded = seedNumber(own.seed) > 0;
  const rival = known.ratingOf(opponent.playerId);
  const field = rival ? aged(rival, known.day, weights).strength : 0;
  const start = isSeeded
    ? field + seedLead(own, opponent, weights) * weights.newcomerSeedShare
    : -weights.newcomerDeficit;
  return {
    strength: start + known.countryEdge(own.country),
    variance: isSeeded ? weights.seededNewcomerVariance : weights.newcomerVariance,
    matches: 0,
    day: known.day,
    level: known.level,
  };
}

/** The two ratings as the players walk on court. */
export function ratingsOnCourt(
  one: Entrant,
  two: Entrant,
  known: Knowledge,
  weights: Weights,
): [Rating, Rating] {
  const ratingOf = (own: Entrant, opponent: Entrant): Rating => {
    const rating = known.ratingOf(own.playerId);
    return rating
      ? { ...aged(rating, known.day, weights), level: known.level }
      : newcomer(own, opponent, known, weights);
  };
  return [ratingOf(one, two), ratingOf(two, one)];
}
