import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BundleCache, BUNDLES_KEPT } from '../../src/publish/render/bundle-cache.ts';
import { folderWith, readFiles } from '../support/files.ts';

function setUp() {
  const folder = join(folderWith(), 'bundles');
  const cache = new BundleCache(folder, process.getuid!());
  async function add(key: string) {
    using _lock = await cache.lock();
    return await cache.add(key, folderWith({ 'entry.mjs': key }));
  }
  return { folder, cache, add };
}

test('a bundle is found until it is damaged, and can then be added again', async () => {
  const { cache, add } = setUp();
  expect(await cache.find('a')).toBeUndefined();
  const bundle = await add('a');
  expect(await cache.find('a')).toBe(bundle);
  expect(statSync(bundle).mode & 0o777).toBe(0o755);
  writeFileSync(join(bundle, 'entry.mjs'), '');
  expect(await cache.find('a')).toBeUndefined();
  await add('a');
  expect(readFiles((await cache.find('a'))!)['entry.mjs']).toBe('a');
});

test('the bundle that has gone unused for longest makes room', async () => {
  const { folder, cache, add } = setUp();
  for (let key = 0; key < BUNDLES_KEPT; key++) utimesSync(await add(`${key}`), key, key);
  await cache.find('0');
  await add('new');
  expect(readdirSync(folder).sort()).toEqual(['0', '2', '3', '4', '5', 'lock', 'new']);
});

test('a folder that others can write to is neither read nor written', async () => {
  const { folder, cache, add } = setUp();
  await add('a');
  chmodSync(folder, 0o777);
  expect(await cache.find('a')).toBeUndefined();
  await expect(cache.lock()).rejects.toThrow('Another user can write');
});

test('a writer waits for another, and takes over with none of its files if it is killed', async () => {
  const { folder, cache, add } = setUp();
  const module = new URL('../../src/publish/render/bundle-cache.ts', import.meta.url);
  const script = `const { BundleCache } = await import('${module}');
    globalThis.lock = await new BundleCache(process.argv[1]).lock();
    fs.writeFileSync(process.argv[1] + '/partial/half.mjs', '');
    console.log('locked');
    process.stdin.resume();`;
  const other = spawn(process.execPath, ['--eval', script, folder]);
  onTestFinished(() => void other.kill());
  await once(other.stdout, 'data');
  await expect(cache.lock(AbortSignal.timeout(200))).rejects.toMatchObject({
    name: 'TimeoutError',
  });
  const added = add('a');
  other.kill('SIGKILL');
  expect(readdirSync(await added).sort()).toEqual(['checksum', 'entry.mjs']);
});
