import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkPlaces } from '../../src/cli/check-places.ts';
import { readSettings } from '../../src/server/host/settings.ts';
import { folderWith } from '../support/files.ts';

const check = (env: Record<string, string>) => () => checkPlaces(readSettings(env));

test.each([
  [{ DEPLOY_TO: 's3://site/www', BACKUP_TO: 's3://Site/safe' }, 'Choose another bucket'],
  [{ DEPLOY_TO: 's3://site/www', BACKUP_TO: 's3://site' }, 'Choose another bucket'],
  [{ DEPLOY_TO: '/www', DATA_DIR: '/www/a/data' }, 'DATA_DIR is inside the place'],
  [{ OUT_DIR: '/www', DATA_DIR: '/www/data' }, 'DATA_DIR is inside OUT_DIR'],
  [{ OUT_DIR: '/www', DATA_DIR: '/www' }, 'DATA_DIR is inside OUT_DIR'],
  [{ OUT_DIR: '/data/releases/site', DATA_DIR: '/data' }, 'OUT_DIR is among'],
])('%o is refused', (env, message) => expect(check(env)).toThrow(message));

test('a link does not hide a DATA_DIR inside the deployed folder', () => {
  const root = folderWith({ 'www/data/a': '' });
  symlinkSync(join(root, 'www/data'), join(root, 'data'));
  expect(check({ DEPLOY_TO: join(root, 'www'), DATA_DIR: join(root, 'data') })).toThrow('DATA_DIR');
});

test('neighbours with like names are allowed', () => {
  expect(check({ DEPLOY_TO: 's3://site', BACKUP_TO: 's3://site-safe' })).not.toThrow();
  expect(check({ DEPLOY_TO: '/www', DATA_DIR: '/www-data' })).not.toThrow();
});

test('a BACKUP_TO that visitors could read is refused, even through a link', () => {
  const root = folderWith({ 'www/index.html': '', 'private/notes.txt': '' });
  const at = (path: string) => join(root, path);
  symlinkSync(at('www'), at('link'));
  symlinkSync(at('later'), at('early-link'));
  symlinkSync(at('private'), at('www/out'));
  const opening = (backupTo: string, deployTo = 'www') =>
    check({
      DATA_DIR: at('data'),
      OUT_DIR: at('dist'),
      DEPLOY_TO: at(deployTo),
      BACKUP_TO: at(backupTo),
    });

  const why = /deployed to, so anyone could download the backups, which hold drafts/;
  for (const path of ['www', 'www/a/b', 'link/a', 'www/out']) expect(opening(path)).toThrow(why);
  expect(opening('www/a', 'link')).toThrow(why);
  expect(opening('early-link/a', 'later')).toThrow(why);
  expect(opening('data/releases/site/a')).toThrow('inside the release that is served');
  expect(opening('dist/a')).toThrow('inside OUT_DIR');
  expect(opening('data/backups')).toThrow('lost with the data');
  expect(opening('www-backups')).not.toThrow();
});
