import { playerName, type Archive } from '../archive.ts';
import type { Match } from '../model.ts';
import { standingOdds } from '../picks/logged-forecast.ts';
import { derive } from '../reactive/derive.ts';
import { percentages } from '../text/percentages.ts';
import { wholePercent } from '../text/wording.ts';
import { forecastOf, modelPick, type Odds } from './index.ts';
import { ratingBefore, type ShownRating } from './shown-rating.ts';
import { caveatOf } from './why/caveat.ts';
import { explainForecast, SOURCES, type Explanation, type Source } from './why/explain.ts';
import { verdictInWords } from './why/in-words.ts';

/** An explanation with its largest part in place of the points. */
export type Leaning = Omit<Explanation, 'points'> & { main: Source };

/** All that a preview says of the model. The figures are those that stood, and the reasons today's. */
export interface ShownForecast {
  /** Null when there is nothing to choose between the two. */
  favourite: { playerId: string; percent: number } | null;
  percentOne: number;
  /** Each player's per cent for each winning score, such as `3-1`. */
  scores: Record<string, number>[];
  /** Whether the figures that stood at the start differ from today's. */
  hasMoved: boolean;
  why: Leaning | null;
  verdict: string;
  caveat: string | null;
  ratings: [ShownRating | null, ShownRating | null];
}

function scoresOf({ scores }: Odds, isOne: boolean, percent: number): Record<string, number> {
  const wins = scores.filter(({ games }) => games[0] > games[1] === isOne);
  const shares = percentages(
    wins.map(({ chance }) => chance),
    percent,
  );
  return Object.fromEntries(
    wins.map(({ games }, place) => [
      `${Math.max(...games)}-${Math.min(...games)}`,
      shares[place] ?? 0,
    ]),
  );
}

function leaningOf({ points, ...rest }: Explanation): Leaning {
  return { main: SOURCES.reduce((a, b) => (points[b] > points[a] ? b : a)), ...rest };
}

function show(archive: Archive, match: Match): ShownForecast {
  const [one, two] = [match.one.playerId, match.two.playerId];
  const nameOf = (playerId: string): string => playerName(archive, playerId);
  const [forecast, odds] = [forecastOf(archive, match), standingOdds(archive, match)];
  const [pick, why] = [modelPick(match, odds), explainForecast(archive, match)];
  const percentOne = wholePercent(odds.chanceOne);
  return {
    favourite: pick && { playerId: pick.winnerId, percent: wholePercent(pick.chance) },
    percentOne,
    scores: [scoresOf(odds, true, percentOne), scoresOf(odds, false, 100 - percentOne)],
    hasMoved: percentOne !== wholePercent(forecast.chanceOne),
    why: why && leaningOf(why),
    verdict: verdictInWords(why, nameOf),
    caveat: caveatOf([nameOf(one), nameOf(two)], forecast),
    ratings: [ratingBefore(archive, match, one), ratingBefore(archive, match, two)],
  };
}

const shownById = derive((archive: Archive, id: number) => {
  const match = archive.matches.get(id);
  return match && show(archive, match);
});

/**
 * A correction moves every later forecast, but most by too little to show, and then this spares its
 * readers. It is one value, not several, as a large archive keeps it for every match.
 */
export function shownForecast(archive: Archive, match: Match): ShownForecast {
  const isStored = archive.matches.get(match.id) === match;
  return (isStored && shownById(archive, match.id)) || show(archive, match);
}
