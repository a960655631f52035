/**
 * Strength is in log-odds of winning a rally, and time in years.
 * `npm run backtest -- FILE --fit YEAR` fits these; docs/reference/forecasts.md says on what.
 */
export const WEIGHTS = {
  /** How unsure a newcomer's strength is with no seed or rank to go by, as a variance. */
  newcomerVariance: 0.28,
  /** A country's past newcomers count for half once there are this many. */
  countryNewcomers: 5.5,

  /** A player is half a learner after this many matches. */
  learnerMatches: 85,
  learnerGainAYear: 0.22,
  learnerVarianceAYear: 0.025,
  /** What an established player loses, once away for longer than an off-season. */
  lossAYearAway: 0.08,

  /** How much weaker than her place an unseeded player is for never having been seen. */
  newcomerDeficit: 0.1,
  /** How unsure the strength of a top seed is before the field is seen. */
  drawLevelVariance: 0.19,
  /** The level expected of a draw is a moving mean over about this many. */
  recentDraws: 15,
  /** How far off a field of strangers may be as a whole, and the matches that make one known. */
  strangersVariance: 0.014,
  strangerMatches: 2,
  /** The strength between two seeds or ranks, for each unit of the logarithm of their ratio. */
  seedGap: 0.26,
  /** The noise in a newcomer's seed or rank, and the matches after which it has doubled. */
  seedVariance: 0.05,
  seedMatches: 4,
  /** The share of the gap in seeds that a forecast adds to the ratings, and its fading in matches. */
  womensSeedEdge: 0.15,
  mensSeedEdge: 0.55,
  seedEdgeMatches: 55,
  /** Those with no seed count as this many times the last seed, and this many times as noisy. */
  unseededPlace: 2,
  qualifierPlace: 3.2,
  wildcardPlace: 1.8,
  unseededNoise: 3,

  /** The noise in the margin of a match of 60 rallies. */
  marginVariance: 0.047,
  /** Rallies added to each side, so that 11-0 is a finite margin. */
  sparePoints: 3.7,
  /** From log-odds of a rally to log-odds of a game. */
  gameScale: 5.4,
  /** How much the gap between two players varies from one day to another. */
  dayVariance: 0.014,
  /** What each player adds to that in the men's draw, where upsets are commoner. */
  mensSwing: 0.015,
};
export type Weights = typeof WEIGHTS;

/** The results that the weights have seen, which a backtest marks. */
export const FITTED_ON = {
  women: { from: 2008, to: 2014 },
  men: { from: 2019, to: 2019 },
} as const;
