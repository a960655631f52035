import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/set-up.mjs';
import { folderWith } from '../support/files.ts';
import { ownerApiAt, TEST_OWNER_KEY } from '../support/owner-api.ts';
import { addSamplePreviews } from '../support/sample-preview.ts';

const run = promisify(execFile);

const CSV = `tournament,end_date,draw,round,winner,loser,score
Parcel Open,2024-03-03,women,Final,Cy Three,Di Four,"11-8, 11-9, 11-4"
`;

async function packAndInstall(project: string) {
  const pack = ['pack', '--silent', '--pack-destination', project];
  const tarball = (await run('npm', pack, { cwd: ROOT })).stdout.trim();
  const flags = ['--prefix', project, '--prefer-offline', '--no-audit', '--no-fund'];
  await run('npm', ['install', ...flags, `./${tarball}`], { cwd: project });
}

/** Leaves out the test tools, and the packages of other systems. */
function expectLockedPackages(copy: string) {
  const read = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));
  const { packages } = read(ROOT, 'package-lock.json');
  const installed = Object.keys(read(copy, 'node_modules/.package-lock.json').packages);
  const needed = Object.keys(packages).filter((path) => {
    const { dev, optional, devOptional } = packages[path];
    return path && !dev && (!(optional || devOptional) || existsSync(join(copy, path)));
  });
  expect(
    new Map(installed.map((path) => [path, read(copy, path, 'package.json').version])),
  ).toEqual(new Map(needed.map((path) => [path, packages[path].version])));
}

/** Each file and folder with the time it last changed, leaving out the data folder. */
const listing = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => !/^data\b/.test(name))
    .map((name) => `${name} ${lstatSync(join(folder, name)).mtimeMs}`);

test('the packed and installed command runs a site, and writes only to its data folder', async () => {
  const project = folderWith({ 'package.json': '{}', '.gitignore': '/data/', 'in.csv': CSV });
  await run('git', ['init'], { cwd: project });
  await packAndInstall(project);
  expectLockedPackages(join(project, 'node_modules/squash-previews'));

  const [HOME, outputs] = [folderWith(), folderWith()];
  const before = listing(project);
  const program = join(project, 'node_modules/.bin/squash-previews');
  const env = { PATH: process.env.PATH, HOME, PORT: '0', OWNER_KEY: TEST_OWNER_KEY };
  const command = (...args: string[]) => run(program, args, { cwd: project, env });

  const server = spawn(program, ['start'], { cwd: project, env });
  const ended = once(server, 'close');
  const stop = async () => void (server.kill(), await ended);
  onTestFinished(stop);
  let log = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (log += text));
  await expect.poll(() => log, { timeout: 60_000 }).toMatch(/Listening on \S+\n/);
  const owner = ownerApiAt(/Listening on (\S+)/.exec(log)![1]!);
  const read = async (path: string) => (await fetch(new URL(path, owner.url))).text();
  await owner.untilLive();

  const home = await read('/');
  const linked = (pattern: RegExp) => read(pattern.exec(home)![1]!);
  expect(await read('/tournaments')).toContain('2023');
  expect(await linked(/rel="stylesheet" href="([^"]*Shell[^"]+)"/)).toMatch(/\.roomy\\:/);
  expect(await linked(/component-url="([^"]*Menu[^"]+)"/)).toContain('export');

  const { match } = await addSamplePreviews(owner);
  await owner.untilLive();
  expect(await read(match.url)).toContain('Published write-up');

  expect(await command('import', 'in.csv')).toEqual({
    stdout: expect.stringContaining('1 added'),
    stderr: '',
  });
  await command('export', join(outputs, 'out.csv'));
  expect(readFileSync(join(outputs, 'out.csv'), 'utf8')).toContain('Parcel Open');
  expect(await owner.post('/api/backups')).toHaveProperty('name');
  await command('backup', join(outputs, 'backup'));
  await owner.untilLive();
  await stop();
  expect((await command('restore', join(outputs, 'backup'))).stdout).toContain('Restored');
  await expect(command('dev')).rejects.toThrow('only in a checkout');

  expect(log).not.toMatch(/failed|warning/i);
  expect(listing(project)).toEqual(before);
  expect(readdirSync(HOME)).toEqual([]);
}, 400_000);
