import type { Archive } from '../../archive.ts';
import { createForecaster, type Forecast } from '../forecaster.ts';
import type { Weights } from '../weights.ts';
import type { ContestedMatch, DrawName } from '../../model.ts';
import { finalCount } from '../../rules/score.ts';
import { mean } from './measures.ts';
import { playedOut, withOnly, wonByOne, yearOf } from './played-out.ts';

const WARM_UP_YEARS = 2;
const COLD_STARTS = 4;
const WARM_SHARE = 2 / 3;

export type Objective = (weights: Weights) => number;

/** The log loss of the winner, plus that of the score in games where it is known. */
function lossOf(match: ContestedMatch, { chanceOne, scores }: Forecast): number {
  const [won, lost] = finalCount(match.outcome) ?? [0, 0];
  const [one, two] = wonByOne(match) ? [won, lost] : [lost, won];
  const score = scores.find((each) => each.games[0] === one && each.games[1] === two);
  return -Math.log(wonByOne(match) ? chanceOne : 1 - chanceOne) - Math.log(score?.chance ?? 1);
}

/** Knows only the matches given, and scores those from `firstScored`. */
function lossOver(whole: Archive, matches: ContestedMatch[], firstScored: number): Objective {
  return (weights) => {
    // An archive keeps its forecasters alive, and a fit makes thousands.
    const archive = withOnly(whole, matches);
    const scored = playedOut(archive).filter((match) => yearOf(match) >= firstScored);
    const forecaster = createForecaster(archive, weights);
    return mean(scored.map((match) => lossOf(match, forecaster.forecast(match))));
  };
}

/** A new site has little history, so each of the last few years also counts alone, from cold. */
function drawLoss(archive: Archive, matches: ContestedMatch[]): Objective {
  const years = [...Map.groupBy(matches, yearOf)].sort(([a], [b]) => a - b);
  const cold = years.slice(-COLD_STARTS).map(([year, some]) => lossOver(archive, some, year));
  const coldLoss: Objective = (weights) => mean(cold.map((loss) => loss(weights)));
  const [firstScored] = years[WARM_UP_YEARS] ?? [];
  if (firstScored === undefined) return coldLoss;
  const warm = lossOver(archive, matches, firstScored);
  return (weights) => WARM_SHARE * warm(weights) + (1 - WARM_SHARE) * coldLoss(weights);
}

/**
 * What a fit lowers, blind to all after each draw's last year; null if nothing was played out by
 * then. Each draw counts by its number of matches.
 */
export function objectiveFor(
  archive: Archive,
  lastYear: number,
  lastMensYear = lastYear,
): Objective | null {
  const last: Record<DrawName, number> = { women: lastYear, men: lastMensYear };
  const seen = playedOut(archive).filter((match) => yearOf(match) <= last[match.draw]);
  if (seen.length === 0) return null;
  const draws = [...Map.groupBy(seen, ({ draw }) => draw).values()].map((matches) => ({
    share: matches.length / seen.length,
    loss: drawLoss(archive, matches),
  }));
  return (weights) => draws.reduce((sum, { share, loss }) => sum + share * loss(weights), 0);
}
