import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
import { onePageWiki } from '../support/one-page-wiki.ts';
import { startServer } from '../support/site.ts';
import { QUAY_OPEN } from '../support/wikitext.ts';

const CSV = `tournament,end_date,draw,round,winner,loser,score
Test Open,2024-03-03,women,Final,Ann One,Bea Two,"11-8, 11-9, 11-4"
`;

const importIn = (folder: string, ...args: string[]) =>
  runCommand(['import', ...args], { STARTER: '0' }, folder);

test('a file is imported once, however often it is given, and never by a dry run', async () => {
  const folder = folderWith({ 'results.csv': CSV });
  const said = async (...flags: string[]) =>
    (await importIn(folder, 'results.csv', ...flags)).output;
  expect(await said('--dry-run')).toContain('nothing was saved: 1 added');
  expect(await said()).toBe('1 added, 0 updated, 0 unchanged.\n');
  expect(await said()).toBe('0 added, 0 updated, 1 unchanged.\n');
});

test('a dry run lists what is new, each update as old and new, and a reversed winner', async () => {
  const folder = folderWith({
    'results.csv': CSV,
    'again.csv': `${CSV.replace('Ann One,Bea Two', 'Bea Two,Ann One')}Test Open,2024-03-03,women,Semi-Finals,Ann One,Cat Three,\n`,
  });
  await importIn(folder, 'results.csv');
  const { output } = await importIn(folder, 'again.csv', '--dry-run');
  expect(output).toContain('New players (1):\n  Cat Three (women)\n');
  expect(output).toContain('(line 2)\n    Winner: Ann One → Bea Two\n');
  expect(output).toContain('Line 2: This reverses the winner, from Ann One to Bea Two.');
});

test('a refused file fails the command and names the line', async () => {
  const folder = folderWith({ 'results.csv': CSV.replace('Bea Two', 'Ann One') });
  expect(await importIn(folder, 'results.csv')).toEqual({
    code: 1,
    output: expect.stringContaining('Line 2: '),
  });
});

test('a question is printed with its key and choices, and --answer settles it', async () => {
  const folder = folderWith({
    'results.csv': `${CSV}Test Open,2024-03-03,women,Semi-Finals,A. One,Cat Three,\n`,
  });
  const { code, output } = await importIn(folder, 'results.csv');
  expect([code, output]).toEqual([
    1,
    expect.stringContaining(
      'Line 3: Who is "A. One"?\n  Key: file:player:women:aone\n  Kind: player\n    player:ann-one  (Ann One)\n',
    ),
  ]);
  const answers = ['--answer', 'file:player:women:aone=player:ann-one', '--answer', 'draw=women'];
  expect((await importIn(folder, 'results.csv', ...answers)).output).toContain('2 added');
});

test('a missing file is named, and no data folder is made for it', async () => {
  const folder = folderWith();
  const { code, output } = await importIn(folder, 'none.csv');
  expect([code, output]).toEqual([1, expect.stringContaining('none.csv: there is no such file')]);
  expect(existsSync(join(folder, 'data'))).toBe(false);
});

test('while a server runs, the command writes through it without knowing the key', async () => {
  const folder = folderWith({ 'results.csv': CSV });
  const site = await startServer({ DATA_DIR: join(folder, 'data') });
  onTestFinished(async () => void (await site.stop()));

  expect((await importIn(folder, 'results.csv')).output).toContain('1 added');
  await site.owner.untilLive();
  expect(await (await fetch(`${site.url}/tournaments`)).text()).toContain('Test Open');
  expect(statSync(join(site.dataDir, 'server.json')).mode & 0o777).toBe(0o600);
});

test('several files are imported in turn, past one that is refused', async () => {
  const folder = folderWith({ 'results.csv': CSV, 'empty.txt': '{{Stub}}', 'quay.txt': QUAY_OPEN });
  const { code, output } = await importIn(folder, 'results.csv', 'empty.txt', 'quay.txt');
  expect(code).toBe(1);
  expect(output).toContain('results.csv: 1 added');
  expect(output).toContain('empty.txt: Nothing was imported. Line 1: The article has no bracket.');
  expect(output).toContain('quay.txt: 8 added');
});

test('an article is imported by its address', async () => {
  const { url, stop } = await onePageWiki(QUAY_OPEN);
  onTestFinished(stop);
  const env = { STARTER: '0', WIKI_URL: `${url}/api.php` };
  const { output } = await runCommand(['import', `${url}/wiki/Quay_Open`], env, folderWith());
  expect(output).toBe('8 added, 0 updated, 0 unchanged.\n');
});
