import type { Archive } from '../archive.ts';
import { FORMATS } from '../rules/formats.ts';
import type { DrawName, Entrant, Match, Tournament } from '../model.ts';
import { fundOf } from '../tour/levels.ts';
import { listedRankOn, rankingDay } from '../tour/rankings/index.ts';
import { OPENING_ROUNDS, roundOrder, rulesOf } from '../rules/rounds.ts';
import { expectedLevel } from './draw-level.ts';
import { Field, type Knowledge } from './field.ts';
import type { Evidence } from './joint-belief.ts';
import { evidenceOf } from './rating.ts';
import type { RankedEntrant } from './standing.ts';
import type { Weights } from './weights.ts';

const MAIN_DRAW = OPENING_ROUNDS.length;

/** One draw of one tournament, as seen on a day. */
export interface Occasion {
  archive: Archive;
  tournament: Tournament;
  draw: DrawName;
  day: string;
}

interface Round {
  order: number;
  results: { one: RankedEntrant; two: RankedEntrant; evidence: Evidence }[];
}

/** All that the model reads of a draw, so an edit that leaves this alone moves no rating. */
export interface Play {
  size: number;
  /** The prize fund that its tier stands for, if it has one. */
  fund: number | null;
  stored: RankedEntrant[];
  rounds: Round[];
}

type Setting = Pick<Match, 'tournamentId' | 'round' | 'when'>;

/** A rank typed on the match wins, and no list from after the day is read. */
export function entryOf(
  { archive, day }: Occasion,
  match: Setting,
  entrant: Entrant,
): RankedEntrant {
  const { playerId, seed, country } = entrant;
  let { rank } = entrant;
  if (rank === null) {
    const listDay = rankingDay(archive, match as Match);
    rank = listedRankOn(archive, playerId, listDay < day ? listDay : day);
  }
  return { playerId, seed, country, rank, isQualifying: /^(Qual|Prelim)/.test(match.round) };
}

/** Ranks wait for a player's first match, where one may have been typed. */
function storedEntries({ archive, tournament, draw }: Occasion): RankedEntrant[] {
  return (rulesOf(tournament, draw).places ?? []).flatMap((place) => {
    if (place === null || place === 'bye') return [];
    const country = archive.players.get(place.playerId)?.country ?? null;
    return { ...place, country, rank: null, isQualifying: false };
  });
}

/** Fixtures play no part. */
export function playOf(occasion: Occasion, matches: readonly Match[], weights: Weights): Play {
  const rounds = new Map<number, Round['results']>();
  for (const match of matches) {
    const evidence = evidenceOf(match, weights);
    if (!evidence) continue;
    const [one, two] = [entryOf(occasion, match, match.one), entryOf(occasion, match, match.two)];
    const order = roundOrder(match.round);
    if (!rounds.has(order)) rounds.set(order, []);
    rounds.get(order)?.push({ one, two, evidence });
  }
  return {
    size: FORMATS[rulesOf(occasion.tournament, occasion.draw).format].players,
    fund: fundOf(occasion.tournament, occasion.draw),
    stored: storedEntries(occasion),
    rounds: [...rounds].map(([order, results]) => ({ order, results })),
  };
}

/**
 * Learns from the results round by round, and gives the field as it ends. `onStage` sees it each
 * time that it changes, with the order of the first round that may know it. A stored draw is known
 * only from the main draw on, as it names the qualifiers.
 */
export function playThrough(
  { size, fund, stored, rounds }: Play,
  known: Knowledge,
  weights: Weights,
  onStage?: (from: number, field: Field) => void,
): Field {
  const field = new Field(known, size, expectedLevel(known.levels, fund, weights), weights);
  const play = ({ order, results }: Round): void => {
    field.enter(results.flatMap(({ one, two }) => [one, two]));
    for (const { one, two, evidence } of results) field.learn(one.playerId, two.playerId, evidence);
    onStage?.(order + 1, field);
  };

  onStage?.(-Infinity, field);
  rounds.filter(({ order }) => order < MAIN_DRAW).forEach(play);
  if (stored.length > 0) {
    field.enter(stored);
    onStage?.(MAIN_DRAW, field);
  }
  rounds.filter(({ order }) => order >= MAIN_DRAW).forEach(play);
  return field;
}
