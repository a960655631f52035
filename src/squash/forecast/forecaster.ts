import type { Archive } from '../archive.ts';
import type { BestOf, DrawName, Entrant, Match } from '../model.ts';
import { roundOrder, statedBestOf } from '../rules/rounds.ts';
import { chancesOf } from './chance.ts';
import type { Field, Knowledge } from './field.ts';
import { historyOf, type History } from './history.ts';
import { entryOf, playThrough, type Occasion } from './play-through.ts';
import { dayNumber, POINTS_A_UNIT, type Rating } from './rating.ts';
import type { ScoreChance } from './score-chances.ts';
import type { Weights } from './weights.ts';

/** Two players at a place in a draw. It need not be in the archive: a draft, or a possible final. */
export type Meeting = Pick<Match, 'tournamentId' | 'draw' | 'round' | 'one' | 'two' | 'when'> & {
  /** An earlier round, to forecast from its start: its results and later ones are then unknown. */
  seenFrom?: string;
};

/** The first player's lead in rating points, by its source. Negative favours the second. */
export interface Reasons {
  /** Earlier results, this draw's included. */
  results: number;
  /** Seeds in this draw, and world rankings. */
  standing: number;
  /** What each is thought to have gained or lost since last seen. */
  timeAway: number;
}

export interface Forecast {
  reasons: Reasons;
  chanceOne: number;
  bestOf: BestOf;
  scores: ScoreChance[];
  /** The working beliefs, seeds and this draw included. Readers are shown `ratingOn` instead. */
  ratings: [Rating, Rating];
  /** Each one's days since a rated match; null for a newcomer. */
  daysAway: [number | null, number | null];
}

export interface Forecaster {
  forecast(meeting: Meeting): Forecast;
  historyFor(draw: DrawName): History;
}

/** A draw as seen on one day: its field for each round from `from` on, in order. */
interface Stages {
  known: Knowledge;
  fields: { from: number; field: Field }[];
}

/** Pages are made tournament by tournament, and a whole archive's fields would fill the memory. */
const MOST_STAGES_KEPT = 64;

/** A forecast knows the tournaments that ended before its day, and its own draw's earlier rounds. */
export function createForecaster(archive: Archive, weights: Weights): Forecaster {
  const histories: Partial<Record<DrawName, History>> = {};
  const historyFor = (draw: DrawName): History =>
    (histories[draw] ??= historyOf(archive, draw, weights));
  const played = new Map<string, Stages>();

  function stagesOf(occasion: Occasion): Stages {
    const { tournament, draw, day } = occasion;
    const key = `${tournament.id} ${draw} ${day}`;
    const kept = played.get(key);
    if (kept) return kept;
    const known = historyFor(draw).knowledgeOn(dayNumber(day));
    const fields: Stages['fields'] = [];
    playThrough(occasion, archive.matchesIn(tournament.id, draw), known, weights, (from, field) =>
      fields.push({ from, field: field.copy() }),
    );
    if (played.size === MOST_STAGES_KEPT) played.clear();
    played.set(key, { known, fields });
    return { known, fields };
  }

  function forecast(meeting: Meeting): Forecast {
    const { tournamentId, draw, round, when, one, two, seenFrom = round } = meeting;
    const tournament = archive.tournaments.get(tournamentId);
    if (!tournament) throw new Error(`No tournament has the id ${tournamentId}.`);
    // No later than the last day, or the tournament's own results would be among those known.
    const day = when.day < tournament.endDate ? when.day : tournament.endDate;
    const occasion = { archive, tournament, draw, day };
    const { known, fields } = stagesOf(occasion);
    const { field } = fields.findLast(({ from }) => from <= roundOrder(seenFrom)) as {
      field: Field;
    };
    const { lead, ratings } = field.meet(
      entryOf(occasion, meeting, one),
      entryOf(occasion, meeting, two),
    );

    const daysAway = ({ playerId }: Entrant, { matches }: Rating): number | null => {
      const last = known.ratingOf(playerId);
      if (matches > (last?.matches ?? 0)) return 0;
      return last ? known.day - last.day : null;
    };
    const bestOf = statedBestOf(tournament, draw, round) ?? 5;
    const { chanceOne, scores } = chancesOf(lead, bestOf, weights);
    return {
      chanceOne,
      scores,
      bestOf,
      ratings,
      reasons: {
        results: POINTS_A_UNIT * (lead.strength - lead.standing - lead.timeAway),
        standing: POINTS_A_UNIT * lead.standing,
        timeAway: POINTS_A_UNIT * lead.timeAway,
      },
      daysAway: [daysAway(one, ratings[0]), daysAway(two, ratings[1])],
    };
  }

  return { forecast, historyFor };
}
