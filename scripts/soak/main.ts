import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError } from 'commander';
import { crashTest } from './crash-test.ts';

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text))
    throw new InvalidArgumentError('Give a number from 1 to 999999999.');
  return Number(text);
}

const { kills, seed = randomInt(1, 1_000_000) } = new Command('npm run soak --')
  .description('Kills a server again and again under writes, and checks that nothing is lost.')
  .option('--kills <count>', 'how many times to kill it', wholeNumber, 100)
  .option('--seed <number>', 'decides the writes and the moments (a new one each run)', wholeNumber)
  .parse()
  .opts<{ kills: number; seed?: number }>();

console.log(`Seed ${seed}`);
try {
  const { writes, pages } = await crashTest({ kills, seed, report: console.log });
  console.log(`Passed: ${kills} kills, ${writes} acknowledged writes, ${pages} whole pages.`);
} catch (error) {
  console.error(error);
  process.exit(1);
}
