import type { Archive } from '../../archive.ts';
import { createForecaster, type Forecast } from '../forecaster.ts';
import type { Weights } from '../weights.ts';
import type { ContestedMatch, DrawName } from '../../model.ts';
import { finalCount } from '../../rules/score.ts';
import { mean } from './measures.ts';
import { playedOut, withOnly, withoutTiers, wonByOne, yearOf } from './played-out.ts';

const WARM_UP_YEARS = 2;
const COLD_YEARS = 4;
/** The first event sets the scale, so cold starts begin at all times of the season. */
const MONTHS_BETWEEN_STARTS = 5;
const WARM_SHARE = 2 / 3;
/** The score in games matters far less than the winner, but only it can set the scale of a game. */
const SCORE_SHARE = 0.1;

export type Objective = (weights: Weights) => number;

/** The log loss of the winner, plus a share of that of the score in games where it is known. */
function lossOf(match: ContestedMatch, { chanceOne, scores }: Forecast): number {
  const [won, lost] = finalCount(match.outcome) ?? [0, 0];
  const [one, two] = wonByOne(match) ? [won, lost] : [lost, won];
  const score = scores.find((each) => each.games[0] === one && each.games[1] === two);
  return (
    -Math.log(wonByOne(match) ? chanceOne : 1 - chanceOne) -
    SCORE_SHARE * Math.log(score?.chance ?? 1)
  );
}

/** Knows only the matches given, and gives the losses of those from `firstScored`. */
function lossesOver(
  whole: Archive,
  matches: ContestedMatch[],
  weights: Weights,
  firstScored = -Infinity,
): number[] {
  // An archive keeps its forecasters alive, and a fit makes thousands.
  const archive = withOnly(whole, matches);
  const forecaster = createForecaster(archive, weights);
  return playedOut(archive)
    .filter((match) => yearOf(match) >= firstScored)
    .map((match) => lossOf(match, forecaster.forecast(match)));
}

const monthOf = (match: ContestedMatch): number =>
  12 * yearOf(match) + Number(match.when.day.slice(5, 7)) - 1;

/** Runs of up to twelve months, through the years given. */
function coldRuns(matches: ContestedMatch[], years: number[]): ContestedMatch[][] {
  const runs: ContestedMatch[][] = [];
  const end = 12 * (Math.max(...years) + 1);
  for (let start = 12 * Math.min(...years); start < end; start += MONTHS_BETWEEN_STARTS)
    runs.push(matches.filter((match) => monthOf(match) >= start && monthOf(match) < start + 12));
  return runs;
}

/** A new site has little history, so the last few years also count in short runs, each from cold. */
function drawLoss(archive: Archive, matches: ContestedMatch[]): Objective {
  const years = [...new Set(matches.map(yearOf))].sort((a, b) => a - b);
  const runs = coldRuns(matches, years.slice(-COLD_YEARS));
  const cold: Objective = (weights) =>
    mean(runs.flatMap((run) => lossesOver(archive, run, weights)));
  const firstScored = years[WARM_UP_YEARS];
  if (firstScored === undefined) return cold;
  return (weights) =>
    WARM_SHARE * mean(lossesOver(archive, matches, weights, firstScored)) +
    (1 - WARM_SHARE) * cold(weights);
}

/**
 * What a fit lowers, blind to all after each draw's last year; null if nothing was played out by
 * then. The draws count alike, each once with its tiers and once without.
 */
export function objectiveFor(
  archive: Archive,
  lastYear: number,
  lastMensYear = lastYear,
): Objective | null {
  const last: Record<DrawName, number> = { women: lastYear, men: lastMensYear };
  const seen = playedOut(archive).filter((match) => yearOf(match) <= last[match.draw]);
  if (seen.length === 0) return null;
  const draws = [...Map.groupBy(seen, ({ draw }) => draw).values()];
  const losses = [archive, withoutTiers(archive)].flatMap((each) =>
    draws.map((matches) => drawLoss(each, matches)),
  );
  return (weights) => mean(losses.map((loss) => loss(weights)));
}
