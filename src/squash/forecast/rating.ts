import type { DrawName, Match } from '../model.ts';
import { finalCount } from '../rules/score.ts';
import type { Belief } from './chance.ts';
import type { Evidence, Traced } from './joint-belief.ts';
import type { Weights } from './weights.ts';
import { remembered } from '../remember.ts';

const DAY_MS = 86_400_000;
export const DAYS_A_YEAR = 365.25;
const LONGEST_GAIN_YEARS = 0.5;
const USUAL_RALLIES = 60;
/** A win with no score counts as a usual margin, seen through three times the noise. */
const SCORELESS_WIN = { margin: 0.5, noise: 3 };
export const POINTS_A_UNIT = 500;

/** What is believed of a player: a normal distribution of strength. */
export interface Rating extends Belief {
  /** How many results it rests on. */
  matches: number;
  /** Days since 1970. */
  day: number;
}

export const dayNumber = remembered((day: string): number => Date.parse(day) / DAY_MS);
export const dayText = remembered((day: number): string =>
  new Date(day * DAY_MS).toISOString().slice(0, 10),
);

export const dayAfter = (day: string, days = 1): string => dayText(dayNumber(day) + days);

/** How much a player's form on the day varies, beyond what all players' does. */
export const swingIn = (draw: DrawName, weights: Weights): number =>
  draw === 'men' ? weights.mensSwing : 0;

/** Learners improve with time, and all grow less certain. */
export function aged(rating: Rating, day: number, weights: Weights): Traced {
  const years = (day - rating.day) / DAYS_A_YEAR;
  const learner = weights.learnerMatches / (weights.learnerMatches + rating.matches);
  const gain = learner * weights.learnerGainAYear * Math.min(years, LONGEST_GAIN_YEARS);
  return {
    strength: rating.strength + gain,
    variance: rating.variance + years * learner * weights.learnerVarianceAYear,
    standing: 0,
    timeAway: gain,
  };
}

/** Null unless the match was played out; an impossible score is no evidence either. */
export function evidenceOf({ outcome, one }: Match, weights: Weights): Evidence | null {
  if (outcome.status !== 'played' || (outcome.score && !finalCount(outcome))) return null;
  const side = outcome.winnerId === one.playerId ? 1 : -1;
  let [won, lost] = [0, 0];
  for (const game of outcome.games) [won, lost] = [won + game[0], lost + game[1]];
  if (won === 0) {
    const { margin, noise } = SCORELESS_WIN;
    return { margin: side * margin, variance: weights.marginVariance * noise };
  }
  return {
    margin: side * Math.log((won + weights.sparePoints) / (lost + weights.sparePoints)),
    variance: (weights.marginVariance * USUAL_RALLIES) / (won + lost),
  };
}
