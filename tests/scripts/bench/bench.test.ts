import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { placeholderArchive } from '../../../scripts/bench/placeholder-archive.ts';
import { scratchArchive } from '../../../src/cli/scratch-archive.ts';

const LAUNCHER = fileURLToPath(new URL('../../../scripts/bench.mjs', import.meta.url));
const bench = (...args: string[]) =>
  spawnSync(process.execPath, [LAUNCHER, ...args], { encoding: 'utf8' });

test('the placeholder archive depends only on its size and seed', () => {
  expect(placeholderArchive(100, 7)).toBe(placeholderArchive(100, 7));
  expect(placeholderArchive(100, 7)).not.toBe(placeholderArchive(100, 8));
});

test('it imports as just the matches asked for, each with a possible score', async () => {
  const { matches } = await scratchArchive([
    { name: '', bytes: Buffer.from(placeholderArchive(100)) },
  ]);
  const scored = [...matches.values()].filter(
    ({ outcome }) => outcome.status === 'played' && outcome.games.length >= 3,
  );
  expect(scored).toHaveLength(100);
});

test('forecasts are timed at the size given and at ten times that', () => {
  const { status, stdout } = bench('forecasts', '--matches', '40');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/ 40 matches: .* 400 matches: /s)]);
});

test('so is a result', () => {
  const { status, stdout } = bench('results', '--matches', '31');
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/31 matches: .*310 matches: .*\d times\./s),
  ]);
});

test('a mistyped benchmark is refused with the choices', () => {
  const { status, stderr } = bench('forcasts');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Choose from: .*forecasts/)]);
});
