import { type Archive } from '../archive.ts';
import { forecastOf, modelPick, type Odds } from '../forecast/index.ts';
import type { Match } from '../model.ts';
import { seedRank } from '../rules/seeds.ts';
import { markOf, type Mark } from './judge.ts';
import { loggedOdds } from './logged-forecast.ts';

/** How the owner's two rivals fared on a match that was played out. Null is no choice made. */
export interface Rivals {
  model: Mark | null;
  seed: Mark | null;
  /** The chance that the model gave its favourite. */
  chance: number;
  /** Whether the forecast was worked out afterwards, as none was logged before play. */
  isBacktest: boolean;
}

function higherSeed({ one, two }: Match): string | null {
  const [first, second] = [seedRank(one.seed), seedRank(two.seed)];
  if (first === second) return null;
  return (first < second ? one : two).playerId;
}

function rivalsIn(match: Match, odds: Odds, isBacktest: boolean): Rivals {
  const pick = modelPick(match, odds);
  const seedId = higherSeed(match);
  return {
    model: pick && markOf(match, pick),
    seed: seedId ? markOf(match, { winnerId: seedId, games: null }) : null,
    chance: pick?.chance ?? 0.5,
    isBacktest,
  };
}

/** Undefined unless the match was played out. */
export function rivalsOf(archive: Archive, match: Match): Rivals | undefined {
  if (match.outcome.status !== 'played') return undefined;
  const logged = loggedOdds(archive, match);
  return rivalsIn(match, logged ?? forecastOf(archive, match), !logged);
}

export interface Tally {
  /** No choice earns a half, as a coin would, so that all are scored on the same matches. */
  right: number;
  exact: number;
}

export function tally(marks: readonly (Mark | null)[]): Tally {
  const count = (mark: Mark | null): number => marks.filter((each) => each === mark).length;
  return { right: count('exact') + count('right') + count(null) / 2, exact: count('exact') };
}

export interface Band {
  /** The lower end of its ten points, as a percentage. */
  from: number;
  matches: number;
  /** How many of them the favourite was expected to win, and did. */
  expected: number;
  won: number;
}

/** Adds up the bands of several tournaments, lowest first. */
export function mergedBands(bands: Iterable<Band>): Band[] {
  const sums = new Map<number, Band>();
  for (const { from, matches, expected, won } of bands) {
    const sum = sums.get(from) ?? { from, matches: 0, expected: 0, won: 0 };
    sum.matches += matches;
    sum.expected += expected;
    sum.won += won;
    sums.set(from, sum);
  }
  return [...sums.values()].sort((a, b) => a.from - b.from);
}

/** How often the model's favourite won, by the chance it was given. Empty bands are left out. */
export function calibration(rivals: readonly Pick<Rivals, 'model' | 'chance'>[]): Band[] {
  return mergedBands(
    rivals
      .filter(({ model }) => model !== null)
      .map(({ model, chance }) => ({
        from: Math.min(Math.floor(chance * 10), 9) * 10,
        matches: 1,
        expected: chance,
        won: tally([model]).right,
      })),
  );
}
