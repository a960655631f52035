import type { Archive } from '../archive.ts';
import { FORMATS } from '../rules/formats.ts';
import type { DrawName, Entrant, Match, Tournament } from '../model.ts';
import { rankingDay, rankOn } from '../tour/rankings/index.ts';
import { OPENING_ROUNDS, roundOrder, rulesOf } from '../rules/rounds.ts';
import { Field, type Knowledge } from './field.ts';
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

type Setting = Pick<Match, 'tournamentId' | 'round' | 'when'>;

/** A rank typed on the match wins, and no list from after the day is read. */
export function entryOf(
  { archive, day }: Occasion,
  match: Setting,
  entrant: Entrant,
): RankedEntrant {
  const { playerId, seed, country } = entrant;
  let { rank } = entrant;
  if (rank === null && archive.rankings.length > 0) {
    const listDay = rankingDay(archive, match as Match);
    rank = rankOn(archive, playerId, listDay < day ? listDay : day);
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

/**
 * Learns from the matches round by round, and gives the field as it ends. `onStage` sees it each
 * time that it changes, with the order of the first round that may know it. A stored draw is known
 * only from the main draw on, as it names the qualifiers. Fixtures play no part.
 */
export function playThrough(
  occasion: Occasion,
  matches: readonly Match[],
  known: Knowledge,
  weights: Weights,
  onStage?: (from: number, field: Field) => void,
): Field {
  const { players } = FORMATS[rulesOf(occasion.tournament, occasion.draw).format];
  const field = new Field(known, players, weights);
  const results = matches.flatMap((match) => {
    const evidence = evidenceOf(match, weights);
    return evidence ? { match, evidence } : [];
  });
  const rounds = [...Map.groupBy(results, ({ match }) => roundOrder(match.round))];
  const play = ([order, round]: (typeof rounds)[number]): void => {
    const entries: RankedEntrant[] = [];
    for (const { match } of round)
      entries.push(entryOf(occasion, match, match.one), entryOf(occasion, match, match.two));
    field.enter(entries);
    for (const { match, evidence } of round)
      field.learn(match.one.playerId, match.two.playerId, evidence);
    onStage?.(order + 1, field);
  };

  onStage?.(-Infinity, field);
  rounds.filter(([order]) => order < MAIN_DRAW).forEach(play);
  const stored = storedEntries(occasion);
  if (stored.length > 0) {
    field.enter(stored);
    onStage?.(MAIN_DRAW, field);
  }
  rounds.filter(([order]) => order >= MAIN_DRAW).forEach(play);
  return field;
}
