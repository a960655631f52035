import { expect, test } from 'vitest';
import { freePorts } from '../../../scripts/programs.ts';
import { runCommand } from '../../support/command.ts';
import { needProgram } from '../../support/programs.ts';
import { folderWithReleases, releasesIn } from '../../support/releases.ts';
import { KEYS, startStore } from '../../support/seaweed.ts';

test('a release is kept level in SeaweedFS', { timeout: 180_000 }, async (context) => {
  const { url, call } = await startStore(process.env.WEED_PATH || needProgram('weed', context));
  const { dataDir, publish } = releasesIn();
  const deploy = (target = 's3://site/squash/', env = {}) =>
    runCommand(['deploy', target], { DATA_DIR: dataDir, AWS_ENDPOINT_URL: url, ...KEYS, ...env });
  const read = async (file: string) => {
    const response = await call(`/site/squash${file}`);
    const headers = ['content-type', 'cache-control'].map((name) => response.headers.get(name));
    return [await response.text(), ...headers];
  };

  await call('/site/squash/mine.txt', { method: 'PUT', body: 'Not from a release' });
  publish({ '/index.html': 'One', '/old/index.html': 'Old', '/_astro/é (1)+.css': 'a{}' }, 1);
  expect((await deploy()).output).toContain('s3://site/squash: 3 sent, 0 deleted, 0 unchanged.');
  publish({ '/index.html': 'Two', '/old/index.html': null }, 2);
  expect((await deploy()).output).toContain('1 sent, 1 deleted, 1 unchanged.');

  expect(await read('/index.html')).toEqual(['Two', 'text/html; charset=utf-8', 'no-cache']);
  expect(await read('/_astro/é (1)%2B.css')).toEqual([
    'a{}',
    'text/css; charset=utf-8',
    'public, max-age=31536000, immutable',
  ]);
  const listing = await (await call('/site?list-type=2')).text();
  expect([...listing.matchAll(/<Key>squash\/(.*?[^/])<\/Key>/g)].map(([, key]) => key)).toEqual([
    '_astro/é (1)+.css',
    'deploy-manifest.json',
    'deploy-source.json',
    'index.html',
    'mine.txt',
    'squash-previews-owner.json',
  ]);

  const refused = await deploy(undefined, { AWS_SECRET_ACCESS_KEY: 'wrong-secret' });
  expect(refused).toEqual({
    code: 1,
    output: expect.stringContaining('403 SignatureDoesNotMatch'),
  });
  expect(refused.output).not.toMatch(/wrong-secret|test-key-id/);
  expect((await deploy('s3://absent')).output).toContain('Check that the bucket exists.');
});

test('a store that is down is named', async () => {
  const AWS_ENDPOINT_URL = `http://127.0.0.1:${(await freePorts(1))[0]}`;
  const env = { DATA_DIR: await folderWithReleases(1), AWS_ENDPOINT_URL, ...KEYS };
  expect(await runCommand(['deploy', 's3://site'], env)).toEqual({
    code: 1,
    output: `Cannot deploy to s3://site. No store answers at ${AWS_ENDPOINT_URL} (ECONNREFUSED).\n`,
  });
});
