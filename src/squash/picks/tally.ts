import { type Archive } from '../archive.ts';
import { forecastOf, modelPick, type Odds } from '../forecast/index.ts';
import type { Match } from '../model.ts';
import { derive } from '../reactive/derive.ts';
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

const backtestOf = derive((archive: Archive) => {
  const rivals = new Map<number, Rivals>();
  for (const match of archive.matches.values()) {
    if (match.outcome.status !== 'played') continue;
    rivals.set(match.id, rivalsIn(match, forecastOf(archive, match), true));
  }
  return rivals;
});

/** Undefined unless the match was played out. */
export function rivalsOf(archive: Archive, match: Match): Rivals | undefined {
  const logged = match.outcome.status === 'played' && loggedOdds(archive, match);
  return logged ? rivalsIn(match, logged, false) : backtestOf(archive).get(match.id);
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
  meanChance: number;
  shareWon: number;
}

/** How often the model's favourite won, by the chance it was given. Empty bands are left out. */
export function calibration(rivals: Iterable<Pick<Rivals, 'model' | 'chance'>>): Band[] {
  const chosen = [...rivals].filter(({ model }) => model !== null);
  return [...Map.groupBy(chosen, ({ chance }) => Math.min(Math.floor(chance * 10), 9) * 10)]
    .map(([from, band]) => ({
      from,
      matches: band.length,
      meanChance: band.reduce((sum, { chance }) => sum + chance, 0) / band.length,
      shareWon: tally(band.map(({ model }) => model)).right / band.length,
    }))
    .sort((a, b) => a.from - b.from);
}
