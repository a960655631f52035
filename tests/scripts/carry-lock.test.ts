import { execFile } from 'node:child_process';
import { cpSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { temporaryFolder } from '../support/command.ts';
import { folderWith } from '../support/files.ts';

const LOCKED = '1.0.1';
const source = temporaryFolder();
const env = { ...process.env, npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
const sh = (command: string, cwd: string) =>
  promisify(execFile)('sh', ['-ec', command], { cwd, env: { ...env, SOURCE: source } });

/** This project's packaging around one package, which has newer versions than the locked one. */
beforeAll(async () => {
  cpSync('scripts', join(source, 'scripts'), { recursive: true });
  for (const file of ['.gitignore', '.npmrc']) cpSync(file, join(source, file));
  for (const mrmime of [LOCKED, '>=1']) {
    const small = { ...manifest, dependencies: { mrmime }, devDependencies: {} };
    writeFileSync(join(source, 'package.json'), JSON.stringify(small));
    await sh('npm install --package-lock-only --ignore-scripts', source);
  }
  await sh(
    `mkdir -p src/cli && touch src/cli/main.ts && git init && git add .
     git -c user.name=Test -c user.email=test@example.org commit --no-gpg-sign -m Test`,
    source,
  );
}, 120_000);
afterAll(() => rmSync(source, { recursive: true }));

const TARBALL = '"./$(npm pack --silent "$SOURCE")"';
const [LOCAL, GLOBAL] = ['node_modules/.bin/squash-previews', 'bin/squash-previews'];

test.for([
  ['the installer and the image', 'sh "$SOURCE/scripts/install-package.sh" "$PWD"', GLOBAL],
  ['a global tarball', `npm install --global --prefix "$PWD" ${TARBALL}`, GLOBAL],
  ['a git URL', 'npm install "git+file://$SOURCE"', LOCAL],
  [
    'a global git URL',
    'npm install --global --prefix "$PWD" --install-links "git+file://$SOURCE"',
    GLOBAL,
  ],
  ['a tarball without scripts', `npm install --ignore-scripts ${TARBALL}; ${LOCAL}`, LOCAL],
  ['a project installed again', `npm install ${TARBALL}; npm install; ${LOCAL}`, LOCAL],
  [
    'a checkout',
    'git clone "$SOURCE" copy; node copy/scripts/squash-previews.mjs',
    'copy/scripts/squash-previews.mjs',
  ],
] as const)('%s gets the locked packages', { timeout: 120_000 }, async ([, command, program]) => {
  const place = folderWith({ 'package.json': '{}' });
  await sh(command, place);
  const found = createRequire(realpathSync(join(place, program))).resolve('mrmime/package.json');
  expect(JSON.parse(readFileSync(found, 'utf8')).version).toBe(LOCKED);
});

test('the lock names no host', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
