import type { BestOf } from '../model.ts';

/** A standard normal distribution, as evenly spaced places and their shares. */
const PLACES = Array.from({ length: 13 }, (_, index) => (index - 6) * 0.6);
const density = (place: number): number => Math.exp(-(place ** 2) / 2);
const WHOLE = PLACES.reduce((sum, place) => sum + density(place), 0);

/** Now and then illness or injury makes any match a toss-up, so nothing is ever certain. */
const TOSS_UP_SHARE = 0.004;
const SPREAD = PLACES.map((place) => ({
  place,
  share: ((1 - TOSS_UP_SHARE) * density(place)) / WHOLE,
}));

/** The orders in which a winner can drop no game, one, or two. */
const ORDERS = { 3: [1, 2], 5: [1, 3, 6] } as const;

export interface ScoreChance {
  /** The first player's games, then the second's. */
  games: readonly [number, number];
  chance: number;
}

/**
 * From the first player's best score to their worst. The log-odds of a game are unsure, and the
 * same all match, which makes 3-0 likelier than independent games would.
 */
export function scoreChances(logOdds: number, deviation: number, bestOf: BestOf): ScoreChance[] {
  const orders = ORDERS[bestOf];
  const needed = orders.length;
  const days = SPREAD.map(({ place, share }) => ({
    share,
    game: 1 / (1 + Math.exp(-logOdds - place * deviation)),
  }));
  days.push({ share: TOSS_UP_SHARE, game: 0.5 });

  const chanceOf = (won: number, lost: number, ways: number): ScoreChance => {
    let chance = 0;
    for (const { share, game } of days) {
      let run = share;
      for (let count = 0; count < won; count++) run *= game;
      for (let count = 0; count < lost; count++) run *= 1 - game;
      chance += run;
    }
    return { games: [won, lost], chance: chance * ways };
  };
  return [
    ...orders.map((ways, dropped) => chanceOf(needed, dropped, ways)),
    ...orders.map((ways, dropped) => chanceOf(dropped, needed, ways)).reverse(),
  ];
}
