import { expect, test } from 'vitest';
import { lacksPackages } from '../../scripts/set-up.mjs';
import { folderWith } from '../support/files.ts';

const LOCKED = {
  '': {},
  'node_modules/server': { version: '1.0.0' },
  'node_modules/linter': { version: '1.0.0', dev: true },
  'node_modules/other-platform': { version: '1.0.0', optional: true },
};

const project = (installed?: object) =>
  folderWith({
    'package-lock.json': JSON.stringify({ packages: LOCKED }),
    ...(installed && {
      'node_modules/.package-lock.json': JSON.stringify({ packages: installed }),
      'node_modules/server/package.json': '{}',
    }),
  });

const server = (version: string) => ({ 'node_modules/server': { version } });

test('packages are installed in a fresh clone, and again when the lockfile moves on', () => {
  expect(lacksPackages(project(), { withDevPackages: false })).toBe(true);
  expect(lacksPackages(project(server('0.9.0')), { withDevPackages: false })).toBe(true);
});

test('an install without the test tools is enough to serve, but not to test', () => {
  expect(lacksPackages(project(server('1.0.0')), { withDevPackages: false })).toBe(false);
  expect(lacksPackages(project(server('1.0.0')), { withDevPackages: true })).toBe(true);
});

test('an installed copy goes by the lock that it was packed with', () => {
  const copy = folderWith({ 'packed-lock.json': JSON.stringify({ packages: LOCKED }) });
  expect(lacksPackages(copy, { withDevPackages: false })).toBe(true);
});
