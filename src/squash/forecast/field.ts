import type { DrawName, Entrant } from '../model.ts';
import type { Belief } from './chance.ts';
import { newcomerLevel, type ExpectedLevel, type Levels } from './draw-level.ts';
import { JointBelief, type Evidence, type Traced } from './joint-belief.ts';
import type { Rating } from './rating.ts';
import { rankEvidence, seedEvidence, seedNumber, type RankedEntrant } from './standing.ts';
import type { Weights } from './weights.ts';

/** What earlier tournaments had shown at some moment. */
export interface Knowledge {
  draw: DrawName;
  day: number;
  swing: number;
  levels: Levels;
  /** The strength of a world No. 1. */
  rankingLevel: Belief;
  ratingOf(playerId: string): Rating | undefined;
  /** How much stronger than expected this country's newcomers have proved. */
  countryEdge(country: string | null): number;
  /** Her rating brought up to the day, or a newcomer's. */
  priorOf(entrant: Pick<Entrant, 'playerId' | 'country'>): Traced & { matches: number };
}

const DRAW_LEVEL = 0;
const RANKING_LEVEL = 1;

/** A seed or rank alone places a newcomer: a field of them is no sign of a weak draw. */
const OPEN_MIND = { strength: 0, variance: 100 };
/** Until higher seeds are seen, a draw is taken to seed this share of its players. */
const SEEDED_SHARE = 1 / 2;
const MOST_USUAL_SEEDS = 16;

interface Member {
  slot: number;
  matches: number;
  /** A seed and a rank are each evidence once in a draw, however many matches repeat them. */
  isRanked: boolean;
  /** What her place in the draw said of her strength, against the draw's level. */
  placedAt: number | null;
}

/** What is believed of one draw's players together, so that each result teaches about them all. */
export class Field {
  readonly expected: ExpectedLevel;
  readonly #known: Knowledge;
  readonly #weights: Weights;
  #belief = new JointBelief();
  #members = new Map<string, Member>();
  #lastSeed: number;
  #hasSeeds = false;

  constructor(known: Knowledge, size: number, expected: ExpectedLevel, weights: Weights) {
    this.expected = expected;
    this.#known = known;
    this.#weights = weights;
    this.#lastSeed = Math.min(size * SEEDED_SHARE, MOST_USUAL_SEEDS);
    this.#belief.add(expected);
    this.#belief.add(known.rankingLevel);
  }

  /** Takes in the players, and what their seeds and ranks say that is new. */
  enter(entries: readonly RankedEntrant[]): Member[] {
    for (const { seed } of entries) {
      this.#hasSeeds ||= seed !== null;
      this.#lastSeed = Math.max(this.#lastSeed, seedNumber(seed));
    }
    return entries.map((entry) => {
      // Where no seed is recorded, having none says nothing.
      const hasPlace = this.#hasSeeds || entry.isQualifying;
      const member = { ...(this.#members.get(entry.playerId) ?? this.#admit(entry, hasPlace)) };
      if (!member.isRanked && entry.rank !== null) {
        const evidence = rankEvidence(entry.rank, member.matches, this.#weights);
        this.#belief.observe(member.slot, RANKING_LEVEL, evidence, 'standing');
        member.isRanked = true;
      }
      if (member.placedAt === null && hasPlace) {
        const { margin, variance } = seedEvidence(
          entry,
          member.matches,
          this.#lastSeed,
          this.#weights,
        );
        const edge = member.matches === 0 ? this.#known.countryEdge(entry.country) : 0;
        this.#belief.observe(
          member.slot,
          DRAW_LEVEL,
          { margin: margin + edge, variance },
          'standing',
        );
        member.placedAt = margin;
      }
      // Open places in a bracket share an empty id, yet are different people.
      if (entry.playerId) this.#members.set(entry.playerId, member);
      return member;
    });
  }

  /** Both must have entered. */
  learn(oneId: string, twoId: string, result: Evidence): void {
    const [one, two] = [this.#members.get(oneId), this.#members.get(twoId)];
    if (!one || !two) throw new Error(`${oneId} and ${twoId} have not both entered the draw.`);
    this.#belief.observe(one.slot, two.slot, result, 'result');
    this.#members.set(oneId, { ...one, matches: one.matches + 1 });
    this.#members.set(twoId, { ...two, matches: two.matches + 1 });
  }

  /** The first one's lead and the two ratings, were they to meet now. It changes nothing. */
  meet(one: RankedEntrant, two: RankedEntrant): { lead: Traced; ratings: [Rating, Rating] } {
    const pair = this.copy([one.playerId, two.playerId]);
    const [first, second] = pair.enter([one, two]) as [Member, Member];
    const lead = pair.#belief.lead(first.slot, second.slot);
    // Seeds win more than their rallies suggest, above all while the ratings are young.
    const { seedEdge, untieredMensSeedEdge, seedEdgeMatches } = this.#weights;
    const isUntieredMen = this.#known.draw === 'men' && !this.expected.isByTier;
    const edge = isUntieredMen ? untieredMensSeedEdge : seedEdge;
    const share = edge / (1 + (first.matches + second.matches) / seedEdgeMatches);
    const gap =
      first.placedAt === null || second.placedAt === null ? 0 : first.placedAt - second.placedAt;
    return {
      lead: {
        ...lead,
        variance: lead.variance + 2 * this.#known.swing,
        strength: lead.strength + share * gap,
        standing: lead.standing + share * gap,
      },
      ratings: [pair.#rating(first), pair.#rating(second)],
    };
  }

  ratingOf(playerId: string): Rating | undefined {
    const member = this.#members.get(playerId);
    return member && this.#rating(member);
  }

  /** How much stronger a newcomer has proved than she was first taken for. */
  surpriseOf(playerId: string): number {
    const member = this.#members.get(playerId);
    if (!member) return 0;
    return member.placedAt === null
      ? this.#belief.at(member.slot).strength - newcomerLevel(this.#known.levels)
      : this.#belief.lead(member.slot, DRAW_LEVEL).strength - member.placedAt;
  }

  /** The level that this draw has proved to have. */
  level(): number {
    return this.#belief.at(DRAW_LEVEL).strength;
  }

  /** Null unless someone here has a rank. */
  rankingLevel(): Belief | null {
    const isLearnt = [...this.#members.values()].some(({ isRanked }) => isRanked);
    return isLearnt ? this.#belief.at(RANKING_LEVEL) : null;
  }

  /** A copy: with these players only, or with all. */
  copy(playerIds?: readonly string[]): Field {
    const copy = new Field(this.#known, 0, this.expected, this.#weights);
    copy.#lastSeed = this.#lastSeed;
    copy.#hasSeeds = this.#hasSeeds;
    const slots = [DRAW_LEVEL, RANKING_LEVEL];
    for (const id of playerIds ?? []) {
      const member = this.#members.get(id);
      if (member) copy.#members.set(id, { ...member, slot: slots.push(member.slot) - 1 });
    }
    if (!playerIds) copy.#members = new Map(this.#members);
    copy.#belief = this.#belief.copy(playerIds && slots);
    return copy;
  }

  #admit(entry: RankedEntrant, hasPlace: boolean): Member {
    const prior = this.#known.priorOf(entry);
    const isOpen = prior.matches === 0 && (hasPlace || entry.rank !== null);
    const slot = this.#belief.add(isOpen ? OPEN_MIND : prior);
    return { slot, matches: prior.matches, placedAt: null, isRanked: false };
  }

  #rating({ slot, matches }: Member): Rating {
    const { strength, variance } = this.#belief.at(slot);
    return { strength, variance, matches, day: this.#known.day };
  }
}
