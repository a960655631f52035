/**
 * Strength is in log-odds of winning a rally, and time in years.
 * `npm run backtest -- FILE --fit YEAR` fits these; docs/forecasts.md says on what.
 */
export const WEIGHTS = {
  /** How unsure a first rating is, as a variance, without and with a seed. */
  newcomerVariance: 0.52,
  seededNewcomerVariance: 0.3,
  /** How far below the origin an unseeded newcomer starts. */
  newcomerDeficit: 0.11,
  /** The share of the gap in seeds that a seeded newcomer starts from the opponent. */
  newcomerSeedShare: 0.13,
  /** A country's past newcomers count for half once there are this many. */
  countryNewcomers: 3.9,

  /** A player is half a learner after this many matches. */
  learnerMatches: 140,
  learnerGainAYear: 0.26,
  learnerVarianceAYear: 0.036,
  /** What an established player loses, once away for longer than an off-season. */
  lossAYearAway: 0.46,

  /** The strength between two seeds, for each unit of the logarithm of their ratio. */
  seedGap: 0.61,
  /** No seed counts as this many times the opponent's seed, or seed 8 if that is lower. */
  unseededFactor: 1.8,
  /** The weight of seeds beside a newcomer, and the matches after which it has halved. */
  seedLean: 0.48,
  seedLeanMatches: 3.2,

  /** The noise in the margin of a match of 60 rallies. */
  marginVariance: 0.09,
  /** Rallies added to each side, so that 11-0 is a finite margin. */
  sparePoints: 3.7,
  /** From log-odds of a rally to log-odds of a game. */
  gameScale: 5.1,
  /** The share of the ratings' variance that carries into a forecast. */
  doubtShare: 0.58,
  /** How much the gap between two players varies from one day to another. */
  dayVariance: 0.011,
};
export type Weights = typeof WEIGHTS;

/** The results that the weights have seen, which a backtest marks. */
export const FITTED_ON = { draw: 'women', from: 2008, to: 2014 } as const;
