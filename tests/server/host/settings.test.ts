import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { astroEnvironment } from '../../../src/publish/child.ts';
import { localUrl } from '../../../src/server/host/listen.ts';
import { readSettings } from '../../../src/server/host/settings.ts';

test('with nothing set, the server is local and starts with the starter archive', () => {
  expect(readSettings({})).toEqual({
    host: '127.0.0.1',
    port: 4321,
    dataDir: resolve('data'),
    outDir: resolve('dist'),
    starter: true,
    asksFirstRun: true,
    rebuildCron: '0 4 * * *',
    backupCron: '0 3 * * *',
    backupsKept: 14,
    trustedProxies: [],
  });
});

test('an empty setting counts as unset, so an empty key lets nobody in', () => {
  expect(readSettings({ PORT: '', OWNER_KEY: ' ', OWNER_PASSWORD: '' })).toEqual(readSettings({}));
});

test('stray spaces and a last slash make no difference', () => {
  const env = {
    PORT: '0\r',
    SITE_URL: ' https://Example.org/squash/',
    API_URL: 'https://api.example.org/',
    STARTER: '0',
  };
  expect(readSettings(env)).toMatchObject({
    port: 0,
    siteUrl: 'https://example.org/squash',
    apiUrl: 'https://api.example.org',
    starter: false,
    asksFirstRun: false,
  });
});

test('a password keeps its spaces, and Astro is given neither it nor the key', () => {
  const env = { OWNER_PASSWORD: ' two words ', OWNER_KEY: 'key' };
  expect(readSettings(env).ownerPassword).toBe(' two words ');
  const forAstro = { ...env, ...astroEnvironment({ siteUrl: 'https://example.org' }, '') };
  expect([forAstro.OWNER_PASSWORD, forAstro.OWNER_KEY]).toEqual([undefined, undefined]);
});

test('the rebuild can be off, and proxies are a list', () => {
  expect(readSettings({ REBUILD_CRON: 'Off', TRUST_PROXY: '::1, 10.0.0.0/8,' })).toMatchObject({
    rebuildCron: null,
    trustedProxies: ['::1', '10.0.0.0/8'],
  });
});

test.each([
  ['PORT', 'http'],
  ['PORT', '65536'],
  ['PORT', '-1'],
  ['HOST', 'http://localhost'],
  ['SITE_URL', 'example.org'],
  ['SITE_URL', 'ftp://example.org'],
  ['SITE_URL', 'https://example.org/?a=1'],
  ['SITE_URL', 'https://example.org/my site'],
  ['API_URL', 'https://example.org/api'],
  ['STARTER', 'maybe'],
  ['REBUILD_CRON', 'nightly'],
  ['REBUILD_CRON', '0 25 * * *'],
  ['REBUILD_CRON', '0 0 30 2 *'],
  ['BACKUP_CRON', 'daily'],
  ['BACKUPS_KEPT', '0'],
  ['BACKUPS_KEPT', 'all'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '127.0.0.1,10.0.0.0/33'],
])('%s=%s is refused, with what was expected and received', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must be `);
  expect(() => readSettings({ [name]: value })).toThrow(`, but it is "${value}".`);
});

test('every bad setting is named at once, and a bad key is not repeated', () => {
  const read = () => readSettings({ PORT: 'x', OWNER_KEY: 'two words' });
  expect(read).toThrow(/^PORT must .*\nOWNER_KEY must .*spaces\.$/);
});

test.each([
  ['0.0.0.0', 'http://127.0.0.1:80'],
  ['::', 'http://[::1]:80'],
  ['localhost', 'http://localhost:80'],
])('a server on %s is reached at %s', (HOST, url) => {
  expect(localUrl(readSettings({ HOST }).host, 80)).toBe(url);
});
