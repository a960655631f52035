/**
 * Strength is in log-odds of winning a rally, and time in years.
 * These are what `npm run backtest -- FILE --fit YEAR` prints; docs/reference/forecasts.md says on what.
 */
export const WEIGHTS = {
  /** A country's past newcomers count for half once there are this many. */
  countryNewcomers: 6.9,

  /** A player is half a learner after this many matches. */
  learnerMatches: 68,
  learnerGainAYear: 0.18,
  learnerVarianceAYear: 0.016,

  /** How much weaker than her place an unseeded player is for never having been seen. */
  newcomerDeficit: 0.06,
  /** With no tier, how unsure the strength of a top seed is before the field is seen. */
  drawLevelVariance: 0.12,
  /** How far off such a field of strangers may be as a whole, and the matches that make one known. */
  strangersVariance: 0.014,
  strangerMatches: 2,
  /** The strength between two draws, for each unit of the logarithm of their prize funds' ratio. */
  fundGap: 0.26,
  /** How unsure a top seed's strength is, given the fund. */
  fundVariance: 0.014,
  /** The strength between two seeds or ranks, for each unit of the logarithm of their ratio. */
  seedGap: 0.24,
  /** The noise in a newcomer's seed or rank, and the matches after which it has doubled. */
  seedVariance: 0.043,
  seedMatches: 4.8,
  /** The share of the gap in seeds that a forecast adds to the ratings, and its fading in matches. */
  seedEdge: 0.18,
  untieredMensSeedEdge: 0.36,
  seedEdgeMatches: 110,
  /** Those with no seed count as this many times the last seed, and this many times as noisy. */
  unseededPlace: 2.1,
  qualifierPlace: 3.2,
  unseededNoise: 2.9,

  /** The noise in the margin of a match of 60 rallies. */
  marginVariance: 0.042,
  /** Rallies added to each side, so that 11-0 is a finite margin. */
  sparePoints: 6.5,
  /** From log-odds of a rally to log-odds of a game. */
  gameScale: 4.9,
  /** How much the gap between two players varies from one day to another. */
  dayVariance: 0.0045,
  /** What each player adds to that in the men's draw, where upsets are commoner. */
  mensSwing: 0.012,
};
export type Weights = typeof WEIGHTS;

/** The results that the weights have seen, which a backtest marks. */
export const FITTED_ON = {
  women: { from: 2008, to: 2014 },
  men: { from: 2019, to: 2019 },
} as const;
