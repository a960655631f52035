import { availableParallelism, cpus, loadavg } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { readInputs } from '../../src/cli/read-input.ts';
import type { Benchmark, Options } from './benchmark.ts';
import { blog } from './blog.ts';
import { forecasts } from './forecasts.ts';
import { importing } from './import.ts';
import { placeholderArchive, USUAL_MATCHES } from './placeholder-archive.ts';
import { rankings } from './rankings.ts';
import { results } from './results.ts';
import { PART_NAMES, site } from './site/site.ts';
import { views } from './views.ts';

const BENCHMARKS: Record<string, Benchmark> = {
  blog,
  forecasts,
  import: importing,
  rankings,
  results,
  site,
  views,
};
const NAMES = Object.keys(BENCHMARKS).join(', ');

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

function parts(text: string): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.every((name) => PART_NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`Choose from: ${PART_NAMES.join(', ')}.`);
}

async function run(words: string[], options: Options): Promise<void> {
  const { matches } = options;
  const [first = ''] = words;
  const named = Object.entries(BENCHMARKS).filter(([name]) => name === first);
  if (named.length === 0 && /^[\w-]+$/.test(first)) {
    throw new Error(`There is no benchmark called "${first}". Choose from: ${NAMES}.`);
  }
  const files = await readInputs(words.slice(named.length));
  if (files.length > 0 && matches) throw new Error('Give files or --matches, not both.');
  if (files.length === 0) {
    const bytes = Buffer.from(placeholderArchive(matches ?? USUAL_MATCHES));
    files.push({ name: 'The placeholder archive', bytes });
  }

  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  for (const [name, benchmark] of named.length > 0 ? named : Object.entries(BENCHMARKS)) {
    console.log(`\n== ${name} (load average ${loadavg()[0]?.toFixed(1)})`);
    await benchmark(files, options);
  }
}

try {
  await new Command('npm run bench --')
    .description(`Runs the benchmark named (${NAMES}), or else all of them.`)
    .usage('[name] [files...] [options]')
    .argument('[words...]')
    .option('--matches <count>', `without files, how many to make up (${USUAL_MATCHES})`, count)
    .option('--only <parts>', `site: some of ${PART_NAMES.join(',')}`, parts)
    .option('--data-dir <folder>', 'site: keep the archive and its release here, for the next run')
    .option(
      '--cgroup <folder>',
      'site, blog: measure memory in this Linux control group, under its cap',
    )
    .option('--saves <count>', 'site: how many write-ups to save', count, 40)
    .option('--small <file>', 'site: the smaller archive to compare with, if not placeholders')
    .action(run)
    .parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
