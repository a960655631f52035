import type { Archive } from '../../archive.ts';
import { forecastOf } from '../index.ts';
import { FITTED_ON } from '../weights.ts';
import type { Match } from '../../model.ts';
import { higherSeed, plainElo } from './baselines.ts';
import { measuresOf, tenthsOf, type Measures, type Tenth, type Trial } from './measures.ts';
import { playedOut, wonByOne, yearOf } from './played-out.ts';

export const METHODS = ['model', 'elo', 'seed'] as const;
type Method = (typeof METHODS)[number];

export interface Period extends Record<Method, Measures> {
  from: number;
  to: number;
  matches: number;
  /** Whether it holds matches of the draw and years that the weights were fitted on. */
  isFitted: boolean;
  /** Of the model's chance for the first player. */
  tenths: Tenth[];
}

export interface Backtest {
  years: Period[];
  whole: Period;
}

interface ScoredMatch extends Record<Method, number> {
  year: number;
  isFitted: boolean;
  won: boolean;
}

function isFittedOn(match: Match): boolean {
  const year = yearOf(match);
  const { from, to } = FITTED_ON[match.draw];
  return year >= from && year <= to;
}

function periodOf(entries: readonly ScoredMatch[]): Period {
  const trials = (method: Method): Trial[] =>
    entries.map((entry) => ({ chance: entry[method], won: entry.won }));
  const years = new Set(entries.map(({ year }) => year));
  return {
    from: Math.min(...years),
    to: Math.max(...years),
    matches: entries.length,
    isFitted: entries.some(({ isFitted }) => isFitted),
    model: measuresOf(trials('model')),
    elo: measuresOf(trials('elo')),
    seed: measuresOf(trials('seed')),
    tenths: tenthsOf(trials('model')),
  };
}

/** Years before the range are learnt from but not scored. Null if it has nothing to score. */
export function backtest(
  archive: Archive,
  { from = -Infinity, to = Infinity }: { from?: number; to?: number } = {},
): Backtest | null {
  const [elo, seed] = [plainElo(), higherSeed()];
  const entries = playedOut(archive)
    .map((match) => ({
      year: yearOf(match),
      isFitted: isFittedOn(match),
      won: wonByOne(match),
      model: forecastOf(archive, match).chanceOne,
      elo: elo(match),
      seed: seed(match),
    }))
    .filter(({ year }) => year >= from && year <= to);
  if (entries.length === 0) return null;
  const years = [...Map.groupBy(entries, ({ year }) => year).values()].map(periodOf);
  return { years: years.sort((a, b) => a.from - b.from), whole: periodOf(entries) };
}
