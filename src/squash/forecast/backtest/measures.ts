/** The chance given to something, and whether it happened. */
export interface Trial {
  chance: number;
  won: boolean;
}

export interface Measures {
  accuracy: number;
  brier: number;
  logLoss: number;
}

export interface Tenth {
  /** 0 for forecasts under 10%, up to 9. */
  index: number;
  matches: number;
  meanChance: number;
  shareWon: number;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function measuresOf(trials: readonly Trial[]): Measures {
  const given = trials.map(({ chance, won }) => (won ? chance : 1 - chance));
  return {
    accuracy: mean(given.map((chance) => (chance === 0.5 ? 0.5 : Number(chance > 0.5)))),
    brier: mean(given.map((chance) => (1 - chance) ** 2)),
    logLoss: mean(given.map((chance) => -Math.log(chance))),
  };
}

/** Lowest first, leaving out those that no forecast falls in. */
export function tenthsOf(trials: readonly Trial[]): Tenth[] {
  return [...Map.groupBy(trials, ({ chance }) => Math.min(Math.floor(chance * 10), 9))]
    .map(([index, some]) => ({
      index,
      matches: some.length,
      meanChance: mean(some.map(({ chance }) => chance)),
      shareWon: mean(some.map(({ won }) => Number(won))),
    }))
    .sort((a, b) => a.index - b.index);
}
