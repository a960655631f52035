import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installedVersions, linkPackages } from '../../src/publish/packages.ts';
import { folderWith } from '../support/files.ts';

const version = (version: string) => JSON.stringify({ version });
const HOISTED = 'node_modules';
const NESTED = 'node_modules/site/node_modules';

test.each([
  ['hoisted', HOISTED, HOISTED],
  ['nested', NESTED, NESTED],
  ['partly nested', HOISTED, NESTED],
])('a workspace gets the packages of a %s install', async (_, scopedHome, plainHome) => {
  const project = folderWith({
    'node_modules/site/package.json': '{ "dependencies": { "@scope/one": "1", "two": "2" } }',
    'node_modules/two/package.json': version('0.1.0'),
    [`${scopedHome}/@scope/one/package.json`]: version('1.0.0'),
    [`${plainHome}/two/package.json`]: version('2.0.0'),
  });
  const root = join(project, 'node_modules/site');
  expect(installedVersions(root)).toEqual(['@scope/one@1.0.0', 'two@2.0.0']);

  const workspace = folderWith();
  await linkPackages(root, join(workspace, 'node_modules'));
  const require = createRequire(join(workspace, 'page.js'));
  expect(require('@scope/one/package.json').version).toBe('1.0.0');
  expect(require('two/package.json').version).toBe('2.0.0');
});
