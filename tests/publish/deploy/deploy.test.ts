import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deployLive } from '../../../src/publish/deploy/deploy.ts';
import { folderStorage } from '../../../src/storage/folder.ts';
import { folderWith, readFiles } from '../../support/files.ts';
import { DEPLOYER, pagesOf, releasesIn } from '../../support/releases.ts';

function setUp(present: Record<string, string> = {}) {
  const { dataDir, releases, publish } = releasesIn();
  const out = folderWith(present);
  const real = folderStorage(out);
  const steps: string[] = [];
  const deploy = (failAt?: string) =>
    deployLive({
      folder: join(dataDir, 'releases'),
      deployer: () => DEPLOYER,
      target: {
        ...real,
        async put(file, bytes) {
          if (`/${file}` === failAt) throw new Error('The line is down.');
          steps.push(`put /${file}`);
          await real.put(file, bytes);
        },
        async remove(file) {
          steps.push(`remove /${file}`);
          await real.remove(file);
        },
      },
    });
  return { releases, publish, out, steps, deploy };
}

test('only changes go: assets, new pages, changed pages, deletions, then the manifest', async () => {
  const { publish, out, steps, deploy } = setUp({ 'mine.txt': 'Mine' });
  publish({ '/index.html': 'One', '/a/b/index.html': 'Old', '/same.html': 'Same' }, 1);
  await deploy();
  publish({ '/index.html': 'Two', '/a/b/index.html': null, '/new.html': 'New', '/z.css': 'z' }, 2);
  steps.length = 0;

  expect(await deploy()).toEqual({ sent: 3, deleted: 1, unchanged: 1 });
  await deploy();
  expect(steps).toEqual([
    'put /deploy-pending.json',
    'put /z.css',
    'put /new.html',
    'put /index.html',
    'remove /a/b/index.html',
    'put /deploy-manifest.json',
    'remove /deploy-pending.json',
  ]);
  expect(readdirSync(out).sort().join(' ')).toBe(
    'deploy-manifest.json deploy-source.json index.html mine.txt new.html same.html squash-previews-owner.json z.css',
  );
});

test('a deploy that was cut short is mended, even when the site has since gone back', async () => {
  const { releases, publish, out, deploy } = setUp();
  publish({ '/index.html': 'One' }, 1);
  await deploy();
  const first = readFiles(out);
  publish({ '/index.html': 'Two', '/new.html': 'New' }, 2);
  await expect(deploy('/deploy-manifest.json')).rejects.toThrow('The line is down.');

  releases.rollBack();
  await deploy();
  expect(readFiles(out)).toEqual(first);
});

test('no page goes before its assets have', async () => {
  const { publish, out, deploy } = setUp();
  publish({ '/index.html': 'One', '/z.css': 'z' }, 1);
  await expect(deploy('/z.css')).rejects.toThrow(`Cannot deploy to ${out}.`);
  expect(pagesOf(readFiles(out))).toEqual({});
});

test('two deploys at once take turns', async () => {
  const { publish, deploy } = setUp();
  publish({ '/index.html': 'One' }, 1);
  expect((await Promise.all([deploy(), deploy()])).map((it) => it?.sent)).toEqual([1, 0]);
});

test('a first release is not deployed until it is whole', async () => {
  const { publish, deploy } = setUp();
  publish({ '/index.html': 'One' }, null);
  await expect(deploy()).rejects.toThrow('has no release yet');
});

test.each(['[["/a', '{}', '[["/../outside.txt","1"]]'])(
  'the manifest %s is refused',
  async (text) => {
    const { publish, steps, deploy } = setUp({ 'deploy-manifest.json': text });
    publish({ '/index.html': 'One' }, 1);
    await expect(deploy()).rejects.toThrow('deploy-manifest.json is damaged');
    expect(steps).toEqual([]);
  },
);
