import type { Archive } from '../squash/archive.ts';
import { backtest } from '../squash/backtest/backtest.ts';
import { descend } from '../squash/backtest/fit.ts';
import { objectiveFor } from '../squash/backtest/objective.ts';
import { WEIGHTS } from '../squash/forecast/weights.ts';
import { backtestReport } from './backtest-report.ts';
import { readInputs, scratchArchive } from './scratch-archive.ts';

export interface BacktestFlags {
  from?: number;
  to?: number;
  fit?: number;
}

function printFit(archive: Archive, lastYear: number): void {
  const objective = objectiveFor(archive, lastYear);
  if (!objective) throw new Error(`No match was played out in ${lastYear} or before.`);
  let fitted = WEIGHTS;
  for (const { weights, loss } of descend(WEIGHTS, objective)) {
    console.error(`Loss ${loss.toFixed(5)}`);
    fitted = weights;
  }
  console.log(`Fitted on the years up to ${lastYear}, for src/squash/forecast/weights.ts:`);
  for (const [name, value] of Object.entries(fitted)) console.log(`  ${name}: ${value},`);
}

export async function runBacktest(
  files: string[],
  { from, to, fit }: BacktestFlags,
): Promise<void> {
  if (from && to && from > to) throw new Error(`--from ${from} is later than --to ${to}.`);
  const archive = scratchArchive(await readInputs(files));
  if (fit) return printFit(archive, fit);

  const result = backtest(archive, { from, to });
  const range = `${from ? ` from ${from}` : ''}${to ? ` up to ${to}` : ''}`;
  if (!result) throw new Error(`No match was played out${range}, so there is nothing to score.`);
  console.log(backtestReport(result));
}
