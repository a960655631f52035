import type { DrawName } from '../model.ts';
import type { Batch } from './batches.ts';
import type { Belief } from './chance.ts';
import { FIRST_LEVELS, levelsAfter, newcomerLevel, type Levels } from './draw-level.ts';
import type { Knowledge } from './field.ts';
import { playThrough } from './play-through.ts';
import { aged, DAYS_A_YEAR, swingIn, type Rating } from './rating.ts';
import { FIRST_RANKING_LEVEL } from './standing.ts';
import { countBefore, Timeline } from './timeline.ts';
import type { Weights } from './weights.ts';

const RECENT_NEWCOMERS = 100;
/** How unsure a newcomer is with no seed or rank. Not fitted, as the fit's draws nearly all have seeds. */
const NEWCOMER_VARIANCE = 0.28;

export interface RatingAfter extends Rating {
  tournamentId: number;
}

/** The tour as a tournament left it. */
interface Tour {
  day: number;
  rankingLevel: Belief;
  levels: Levels;
  /** How much stronger than expected recent newcomers have proved. */
  newcomerEdge: number;
}

/** What one batch of results did. */
export interface Step extends Tour {
  /** It stands for this step and all before it: if any is taken again, so is this one. */
  version: symbol;
  batch: Batch;
  ratings: Map<string, RatingAfter>;
  newcomerCountries: (string | null)[];
}

/**
 * Only variances leave a draw, so the next would take its players' errors for independent ones.
 * With no tier to place it, a field that the archive hardly knows can be misjudged as a whole, and
 * each carries that doubt.
 */
function sharedDoubtOf(playerIds: readonly string[], known: Knowledge, weights: Weights): number {
  let strangers = 0;
  for (const id of playerIds)
    strangers += Math.exp(-(known.ratingOf(id)?.matches ?? 0) / weights.strangerMatches);
  return weights.strangersVariance * (strangers / playerIds.length) ** 2;
}

/** What may be asked of a history. */
export type Ratings = Omit<History, 'follow' | 'until'>;

/** One draw's ratings through time. It reads nothing but the batches that it is given. */
export class History {
  readonly #draw: DrawName;
  readonly #weights: Weights;
  readonly #steps: Step[] = [];
  readonly #ratings = new Timeline<string, RatingAfter>();
  readonly #newcomers = new Timeline<string | null, { day: number; edge: number; count: number }>();

  constructor(draw: DrawName, weights: Weights) {
    this.#draw = draw;
    this.#weights = weights;
  }

  /** Takes all the batches, oldest first, and resumes from the first that is not the same object. */
  follow(batches: readonly Batch[]): void {
    const changed = this.#steps.findIndex(({ batch }, index) => batch !== batches[index]);
    for (const { ratings, newcomerCountries } of changed < 0 ? [] : this.#steps.splice(changed)) {
      for (const playerId of ratings.keys()) this.#ratings.removeLast(playerId);
      for (const country of newcomerCountries) this.#newcomers.removeLast(country);
    }
    for (const batch of batches.slice(this.#steps.length)) this.#steps.push(this.#learn(batch));
  }

  lastBefore(day: number): Step | undefined {
    return this.#steps[countBefore(this.#steps, day) - 1];
  }

  /** Oldest first. */
  stepsBefore(day: number): Step[] {
    return this.#steps.slice(0, countBefore(this.#steps, day));
  }

  /** A player's rating after each tournament, oldest first. */
  ratingsOf(playerId: string): RatingAfter[] {
    return this.#ratings.valuesOf(playerId);
  }

  ratingBefore(playerId: string, day: number): RatingAfter | undefined {
    return this.#ratings.before(playerId, day);
  }

  /** What was known when this day began. It holds for as long as the last step before it does. */
  knowledgeOn(day: number): Knowledge {
    return this.#knowledgeBefore(day, day);
  }

  /** The same, as if nothing had been played from this day on. */
  until(end: number): Ratings {
    const upTo = (day: number): number => Math.min(day, end);
    return {
      lastBefore: (day) => this.lastBefore(upTo(day)),
      stepsBefore: (day) => this.stepsBefore(upTo(day)),
      ratingsOf: (playerId) => this.ratingsOf(playerId).filter(({ day }) => day < end),
      ratingBefore: (playerId, day) => this.ratingBefore(playerId, upTo(day)),
      knowledgeOn: (day) => this.#knowledgeBefore(upTo(day), day),
    };
  }

  #knowledgeBefore(moment: number, day: number): Knowledge & Tour {
    const weights = this.#weights;
    const tour: Tour = this.lastBefore(moment) ?? {
      day,
      levels: FIRST_LEVELS,
      newcomerEdge: 0,
      rankingLevel: FIRST_RANKING_LEVEL,
    };
    const drift = (weights.learnerVarianceAYear * (day - tour.day)) / DAYS_A_YEAR;
    const { strength, variance } = tour.rankingLevel;
    const ratingOf = (playerId: string): RatingAfter | undefined =>
      this.ratingBefore(playerId, moment);
    const countryEdge = (country: string | null): number => {
      const { edge = 0, count = 0 } = this.#newcomers.before(country, moment) ?? {};
      return tour.newcomerEdge + edge / (count + weights.countryNewcomers);
    };
    return {
      draw: this.#draw,
      swing: swingIn(this.#draw, weights),
      day,
      levels: tour.levels,
      newcomerEdge: tour.newcomerEdge,
      countryEdge,
      rankingLevel: { strength, variance: variance + drift },
      ratingOf,
      priorOf({ playerId, country }) {
        const last = ratingOf(playerId);
        if (last) {
          const { strength, variance, timeAway } = aged(last, day, weights);
          return { strength, variance, standing: 0, timeAway, matches: last.matches };
        }
        const strength = newcomerLevel(tour.levels) + countryEdge(country);
        return {
          strength,
          variance: NEWCOMER_VARIANCE,
          standing: 0,
          timeAway: 0,
          matches: 0,
        };
      },
    };
  }

  #learn(batch: Batch): Step {
    const weights = this.#weights;
    const { tournamentId, day, play, countries } = batch;
    const known = this.#knowledgeBefore(Infinity, day);
    let { newcomerEdge } = known;
    const field = playThrough(play, known, weights);
    const sharedDoubt = field.expected.isByTier
      ? 0
      : sharedDoubtOf([...countries.keys()], known, weights);
    const ratings: Step['ratings'] = new Map();
    const newcomerCountries: Step['newcomerCountries'] = [];

    for (const [playerId, country] of countries) {
      const [before, after] = [known.ratingOf(playerId), field.ratingOf(playerId)];
      if (!after || after.matches === (before?.matches ?? 0)) continue;
      const rating = { ...after, variance: after.variance + sharedDoubt, tournamentId };
      ratings.set(playerId, rating);
      this.#ratings.add(playerId, rating);
      if (before) continue;
      const { edge = 0, count = 0 } = this.#newcomers.before(country, Infinity) ?? {};
      const surprise = field.surpriseOf(playerId);
      const sum = edge + surprise - known.newcomerEdge;
      newcomerCountries.push(country);
      this.#newcomers.add(country, { day, edge: sum, count: count + 1 });
      newcomerEdge += (surprise - newcomerEdge) / RECENT_NEWCOMERS;
    }
    return {
      version: Symbol(),
      batch,
      ratings,
      newcomerCountries,
      day,
      levels: levelsAfter(known.levels, field.level(), play.fund, weights),
      newcomerEdge,
      rankingLevel: field.rankingLevel() ?? known.rankingLevel,
    };
  }
}
