import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { folderWith } from '../support/files.ts';
import { needProgram } from '../support/programs.ts';

const SETTINGS = 'etc/squash-previews.env';
const SITE_FILE = 'etc/caddy/squash-previews.caddy';
const UNIT = 'etc/systemd/system/squash-previews.service';

const install = (root: string, ...args: string[]) =>
  spawnSync('bash', ['scripts/install.sh', '--root', root, ...args], { encoding: 'utf8' });
const read = (root: string, file: string) => readFileSync(join(root, file), 'utf8');

test('a first run writes private settings and a sound service', (context) => {
  const root = folderWith();
  const { status, stdout } = install(root, 'Squash.Example.org');
  expect([status, stdout]).toEqual([0, expect.stringContaining('one-time link')]);
  expect(read(root, SETTINGS)).toBe('SITE_URL=https://squash.example.org\nTRUST_PROXY=127.0.0.1\n');
  expect(statSync(join(root, SETTINGS)).mode & 0o777).toBe(0o600);
  expect(spawnSync('sh', ['-n', join(root, 'usr/local/sbin/squash-previews')]).status).toBe(0);

  const unit = join(root, UNIT);
  const verdict = spawnSync(needProgram('systemd-analyze', context), ['verify', unit]);
  expect([verdict.status, `${verdict.stderr}`]).toEqual([0, expect.not.stringContaining('squash')]);
});

test('a dry run lists the steps, and writes nothing', () => {
  const root = folderWith();
  const { status, stdout } = install(root, 'example.org', '--dry-run');
  expect([status, readdirSync(root)]).toEqual([0, []]);
  expect(stdout).toContain(`Would write ${join(root, SETTINGS)}`);
});

test('running it again keeps settings, data and other sites, and follows a new domain', () => {
  const own = '# Mine\nPORT=5000\nREBUILD_CRON=0 5 * * *\nTRUST_PROXY=127.0.0.1,10.0.0.1\n';
  const root = folderWith({
    [SETTINGS]: `SITE_URL=https://old.example.org\n${own}`,
    'etc/caddy/Caddyfile': 'other.example.org {\n}\n',
    'var/lib/squash-previews/archive.db': 'the archive',
  });
  install(root, 'example.org');
  expect(install(root, 'example.org').stdout).not.toContain('one-time link');
  expect(read(root, SETTINGS)).toBe(`SITE_URL=https://example.org\n${own}`);
  expect(read(root, 'var/lib/squash-previews/archive.db')).toBe('the archive');
  expect(read(root, 'etc/caddy/Caddyfile')).toBe(
    'other.example.org {\n}\n\nimport squash-previews.caddy\n',
  );
  expect(read(root, SITE_FILE)).toContain('example.org {\n\treverse_proxy 127.0.0.1:5000');
});

test.each([
  'https://example.org',
  'example.org/squash',
  'example.org:8080',
  'example',
  '192.0.2.10',
  'a..org',
  'a-.org',
  '*.example.org',
  'café.org',
  'example.org\nexample.com',
])('%j is refused as a domain', (domain) => {
  const root = folderWith();
  const { status, stderr } = install(root, domain);
  expect([status, readdirSync(root)]).toEqual([1, []]);
  expect(stderr).toContain(`"${domain}" is not a domain.`);
});

test('every earlier domain redirects to the present one, even after a move back', () => {
  const root = folderWith();
  for (const name of ['a', 'b', 'c', 'b', 'b']) install(root, `${name}.example.org`);
  expect(read(root, SITE_FILE).match(/^\S+(?= \{$)|redir .*/gm)).toEqual([
    'b.example.org',
    ...['a', 'c'].flatMap((name) => [
      `${name}.example.org`,
      'redir https://b.example.org{uri} 308',
    ]),
  ]);
});

test("under Compose, the earlier domains are those of Caddy's certificates", () => {
  const sitesWith = (files: Record<string, string>) =>
    spawnSync(
      'sh',
      ['-c', 'sh docs/hosting/caddy-sites.sh B.org site:4321 "$0"/*/*', folderWith(files)],
      {
        encoding: 'utf8',
      },
    ).stdout.match(/^\S+(?= \{$)/gm);
  expect(sitesWith({})).toEqual(['B.org']);
  const certificates = { 'one/a.org/key': '', 'two/a.org/key': '', 'two/b.org/key': '' };
  expect(sitesWith(certificates)).toEqual(['B.org', 'a.org']);
});

test('Caddy refuses saves while an upgrade is undecided, and only then', (context) => {
  const caddy = needProgram('caddy', context);
  function routesWith(files: Record<string, string>) {
    const root = folderWith(files);
    for (const name of ['old.example.org', 'example.org']) install(root, name);
    const adapted = spawnSync(caddy, ['adapt', '--config', join(root, 'etc/caddy/Caddyfile')]);
    expect(`${adapted.stdout}`).toContain('"status_code":308');
    return `${adapted.stdout}`;
  }
  expect(routesWith({ 'opt/squash-previews.previous/program': '' })).toContain('"status_code":503');
  expect(routesWith({})).not.toContain('"status_code":503');
});

test('paths that the owner added to the service are kept', () => {
  const root = folderWith({
    [UNIT]: '[Service]\nReadWritePaths=/srv/a \\\n/srv/b\n# ReadWritePaths=/srv/off\n',
    [`${UNIT}.d/path.conf`]: '[Service]\nReadWritePaths=/srv/c\n',
  });
  for (let run = 0; run < 2; run++) install(root, 'example.org');
  expect(read(root, `${UNIT}.d/own-paths.conf`)).toBe(
    '[Service]\nReadWritePaths=/srv/a  /srv/b\nReadWritePaths=/srv/c\n',
  );
});

test('a container image is given every file of the package', () => {
  const given = read('.', '.dockerignore').match(/(?<=^!).+/gm)!;
  const isGiven = (file: string) => given.some((path) => `${file}/`.startsWith(`${path}/`));
  const needed = manifest.files.map((file) => file.replace('packed-lock', 'package-lock'));
  expect(needed.filter((file) => !isGiven(file))).toEqual([]);
});
