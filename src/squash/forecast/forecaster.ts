import { tournamentIds, type Archive } from '../archive.ts';
import type { BestOf, DrawName, Entrant, Match } from '../model.ts';
import { derive } from '../reactive/derive.ts';
import { roundOrder, statedBestOf } from '../rules/rounds.ts';
import { batchesIn, isCounted } from './batches.ts';
import { chancesOf } from './chance.ts';
import type { Field, Knowledge } from './field.ts';
import { History, type Ratings } from './history.ts';
import { entryOf, playOf, playThrough, type Occasion, type Play } from './play-through.ts';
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
  /** What each is thought to have gained since last seen. */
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
  /** Ask it only about what came before the day: later results do not redo its reader. */
  historyBefore(draw: DrawName, day: number): Ratings;
}

/** A draw as seen on one day: its field for each round from `from` on, in order. */
interface Stages {
  known: Knowledge;
  fields: { from: number; field: Field }[];
}

/** Pages are made tournament by tournament, and a whole archive's fields would fill the memory. */
const MOST_STAGES_KEPT = 64;
/** A day learns of changes through the end of its span, so a new result asks only each span. */
const DAYS_A_SPAN = 64;

function occasionOf(archive: Archive, tournamentId: number, draw: DrawName, day: string): Occasion {
  const tournament = archive.tournaments.get(tournamentId);
  if (!tournament) throw new Error(`No tournament has the id ${tournamentId}.`);
  // No later than the last day, or the tournament's own results would be among those known.
  return { archive, tournament, draw, day: day < tournament.endDate ? day : tournament.endDate };
}

/** Replays an archive's results, and follows its changes. */
export function replayOf(
  archive: Archive,
  weights: Weights,
): (draw: DrawName, day: number) => History {
  const histories = { men: new History('men', weights), women: new History('women', weights) };
  const batchesOf = derive((_: Archive, id: number, draw: DrawName) =>
    batchesIn(archive, id, draw, weights),
  );
  const latestVersion = derive((history: History, draw: DrawName) => {
    const batches = tournamentIds(archive)
      .flatMap((id) => batchesOf(archive, id, draw))
      .filter((batch) => isCounted(archive, batch));
    history.follow(batches.sort((a, b) => a.day - b.day));
    return history.lastBefore(Infinity)?.version;
  });
  const versionBefore: (history: History, draw: DrawName, day: number) => symbol | undefined =
    derive((history: History, draw: DrawName, day: number) => {
      const spanEnd = DAYS_A_SPAN * Math.ceil(day / DAYS_A_SPAN);
      if (day < spanEnd) versionBefore(history, draw, spanEnd);
      else latestVersion(history, draw);
      return history.lastBefore(day)?.version;
    });

  return (draw, day) => {
    versionBefore(histories[draw], draw, day);
    return histories[draw];
  };
}

/**
 * A forecast knows the tournaments that ended before its day, and its own draw's earlier rounds.
 * The forecaster follows the archive's changes, and lasts as long as the archive does.
 */
export function createForecaster(
  archive: Archive,
  weights: Weights,
  historyBefore: Forecaster['historyBefore'] = replayOf(archive, weights),
): Forecaster {
  function inputsOf(occasion: Occasion): [Play, Knowledge] {
    const { tournament, draw } = occasion;
    const day = dayNumber(occasion.day);
    return [
      playOf(occasion, archive.matchesIn(tournament.id, draw), weights),
      historyBefore(draw, day).knowledgeOn(day),
    ];
  }

  /** New whenever anything that the stages rest on changes. They are too large to derive. */
  const stagesVersion = derive((_: Archive, id: number, draw: DrawName, day: string) => {
    inputsOf(occasionOf(archive, id, draw, day));
    return Symbol();
  });
  const played = new Map<symbol, Stages>();

  function stagesOf(occasion: Occasion): Stages {
    const version = stagesVersion(archive, occasion.tournament.id, occasion.draw, occasion.day);
    const kept = played.get(version);
    if (kept) return kept;
    const [play, known] = inputsOf(occasion);
    const fields: Stages['fields'] = [];
    playThrough(play, known, weights, (from, field) => fields.push({ from, field: field.copy() }));
    if (played.size === MOST_STAGES_KEPT) played.clear();
    played.set(version, { known, fields });
    return { known, fields };
  }

  function forecast(meeting: Meeting): Forecast {
    const { tournamentId, draw, round, when, one, two, seenFrom = round } = meeting;
    const occasion = occasionOf(archive, tournamentId, draw, when.day);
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
    const bestOf = statedBestOf(occasion.tournament, draw, round) ?? 5;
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

  return { forecast, historyBefore };
}
