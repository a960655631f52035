import { expect, onTestFinished, test, vi } from 'vitest';
import { deploy, openDeploys } from '../../../src/cli/deploy.ts';
import { readSettings } from '../../../src/server/host/settings.ts';
import { folderWith, readFiles } from '../../support/files.ts';
import { pagesOf, releasesIn } from '../../support/releases.ts';

const RULES =
  '/old /new 301\n/admin https://api.example.org/admin 302\n/admin/* https://api.example.org/admin/:splat 302\n';
const RELEASE = {
  'index.html': 'Home',
  '404.html': 'Lost',
  'players/index.html': 'Players',
  'players/7/index.html': 'Ann One',
  _redirects: RULES,
};
const COPIES = { 'players.html': 'Players', 'players/7.html': 'Ann One' };

function setUp() {
  const quiet = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => quiet.mockRestore());
  const { dataDir, publish } = releasesIn();
  publish(Object.fromEntries(Object.entries(RELEASE).map(([file, text]) => [`/${file}`, text])), 1);
  const out = folderWith();
  const settingsFor = (host: string) =>
    readSettings({ DATA_DIR: dataDir, DEPLOY_TO: out, DEPLOY_HOST: host });
  const deployFor = async (host: string) => {
    await deploy(settingsFor(host));
    return pagesOf(readFiles(out));
  };
  return { publish, settingsFor, deployFor };
}

test.each([
  ['cloudflare', COPIES],
  ['GitHub', { ...COPIES, '.nojekyll': '' }],
  ['netlify', { ...COPIES, _redirects: RULES.replaceAll('\n', '!\n') }],
])('%s gets what it needs beside the release, until it is no longer named', async (host, added) => {
  const { deployFor } = setUp();
  expect(await deployFor('')).toEqual(RELEASE);
  expect(await deployFor(host)).toEqual({ ...RELEASE, ...added });
  expect(await deployFor('')).toEqual(RELEASE);
});

test('a copy changes and goes with its page', async () => {
  const { publish, deployFor } = setUp();
  await deployFor('cloudflare');
  publish({ '/players/index.html': 'Nobody', '/players/7/index.html': null }, 2);
  const files = await deployFor('cloudflare');
  expect([files['players.html'], files['players/7.html']]).toEqual(['Nobody', undefined]);
});

test.each([
  ['vercel', 'DEPLOY_HOST must be one of s3, cloudflare, netlify, github, but it is "vercel".'],
  ['s3', 'DEPLOY_HOST=s3 is for a bucket'],
])('a command and a server both refuse %s for a folder', async (host, message) => {
  const { settingsFor } = setUp();
  await expect(deploy(settingsFor(host))).rejects.toThrow(message);
  await expect(openDeploys(settingsFor(host))).rejects.toThrow(message);
});
