import type { Archive } from '../squash/archive.ts';
import {
  backtest,
  METHODS,
  type Backtest,
  type Period,
} from '../squash/forecast/backtest/backtest.ts';
import { descend } from '../squash/forecast/backtest/fit.ts';
import type { Measures, Tenth } from '../squash/forecast/backtest/measures.ts';
import { objectiveFor } from '../squash/forecast/backtest/objective.ts';
import { playedOut, withOnly, yearOf } from '../squash/forecast/backtest/played-out.ts';
import { FITTED_ON, WEIGHTS } from '../squash/forecast/weights.ts';
import { stopRecording } from '../squash/reactive/graph.ts';
import { readInputs } from './read-input.ts';
import { scratchArchive } from './scratch-archive.ts';

const TENTHS = Array.from({ length: 10 }, (_, index) => index);
const METHOD_NAMES = { model: 'Model', elo: 'Plain Elo', seed: 'Higher seed' };

/** Aligns the first column left and the figures right. */
function table(rows: string[][]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const tenthName = (index: number): string => `${index * 10}-${index * 10 + 10}%`;

function periodName({ from, to, isFitted }: Period): string {
  return `${from === to ? from : `${from}-${to}`}${isFitted ? '*' : ''}`;
}

function gapOf({ shareWon, meanChance }: Tenth, decimals: number): string {
  const points = Number(((shareWon - meanChance) * 100).toFixed(decimals));
  return `${points > 0 ? '+' : ''}${points.toFixed(decimals)}`;
}

function measureCells({ accuracy, brier, logLoss }: Measures): string[] {
  return [percent(accuracy), brier.toFixed(4), logLoss.toFixed(4)];
}

function measuresTable(periods: Period[]): string {
  return table([
    ['', '', ...METHODS.flatMap((method) => [METHOD_NAMES[method], '', ''])],
    ['Year', 'Matches', ...METHODS.flatMap(() => ['accuracy', 'Brier', 'log loss'])],
    ...periods.map((period) => [
      periodName(period),
      `${period.matches}`,
      ...METHODS.flatMap((method) => measureCells(period[method])),
    ]),
  ]);
}

function calibrationTable({ tenths }: Period): string {
  return table([
    ['Forecast', 'Matches', 'Mean', 'Won', 'Gap'],
    ...tenths.map((tenth) => [
      tenthName(tenth.index),
      `${tenth.matches}`,
      percent(tenth.meanChance),
      percent(tenth.shareWon),
      gapOf(tenth, 1),
    ]),
  ]);
}

function gapsTable(years: Period[]): string {
  const cell = ({ tenths }: Period, index: number): string => {
    const tenth = tenths.find((each) => each.index === index);
    return tenth ? `${gapOf(tenth, 0)} (${tenth.matches})` : '';
  };
  return table([
    ['Year', ...TENTHS.map(tenthName)],
    ...years.map((year) => [periodName(year), ...TENTHS.map((index) => cell(year, index))]),
  ]);
}

function backtestReport({ years, whole }: Backtest): string {
  const hasSeveral = years.length > 1;
  const { women, men } = FITTED_ON;
  return [
    measuresTable(hasSeveral ? [...years, whole] : years),
    whole.isFitted &&
      `* The weights were fitted on the women's results of ${women.from} to ${women.to} and the men's of ${men.to}.`,
    `Calibration of the model's chance for the first-named player, ${periodName(whole)}`,
    calibrationTable(whole),
    hasSeveral && `The gap in points (and the matches) by year\n\n${gapsTable(years)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export interface BacktestFlags {
  from?: number;
  to?: number;
  cold?: boolean;
  fit?: number;
  fitMen?: number;
}

function printFit(archive: Archive, lastYear: number, lastMensYear?: number): void {
  const objective = objectiveFor(archive, lastYear, lastMensYear);
  if (!objective) throw new Error(`No match was played out in ${lastYear} or before.`);
  // Otherwise each tournament would remember the thousands of trial archives that read its tier.
  stopRecording();
  let fitted = WEIGHTS;
  for (const { weights, loss } of descend(WEIGHTS, objective)) {
    console.error(`Loss ${loss.toFixed(5)}`);
    fitted = weights;
  }
  const men = lastMensYear ? ` (for men, ${lastMensYear})` : '';
  console.log(`Fitted on the years up to ${lastYear}${men}, for src/squash/forecast/weights.ts:`);
  for (const [name, value] of Object.entries(fitted)) console.log(`  ${name}: ${value},`);
}

export async function runBacktest(
  files: string[],
  { from, to, cold, fit, fitMen }: BacktestFlags,
): Promise<void> {
  if (from && to && from > to) throw new Error(`--from ${from} is later than --to ${to}.`);
  if (cold && !from) throw new Error('--cold needs --from, the year to start from nothing in.');
  if (fitMen && !fit) throw new Error('--fit-men needs --fit, the last year of the women.');
  const archive = await scratchArchive(await readInputs(files));
  if (fit) return printFit(archive, fit, fitMen);

  const known =
    cold && from
      ? withOnly(
          archive,
          playedOut(archive).filter((match) => yearOf(match) >= from),
        )
      : archive;
  const result = backtest(known, { from, to });
  const range = `${from ? ` from ${from}` : ''}${to ? ` up to ${to}` : ''}`;
  if (!result) throw new Error(`No match was played out${range}, so there is nothing to score.`);
  console.log(backtestReport(result));
}
