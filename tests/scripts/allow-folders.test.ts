import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/files.ts';

function service() {
  const files = { 'bin/systemctl': '#!/bin/sh\necho "$@"', 'state/lock': '' };
  const root = realpathSync(folderWith(files));
  chmodSync(join(root, 'bin/systemctl'), 0o755);
  const dropIn = join(root, 'folders.conf');
  function start(settings: Record<string, string>) {
    const asked = execFileSync(
      'bash',
      [resolve('scripts/allow-folders.sh'), dropIn, userInfo().username],
      { cwd: join(root, 'state'), env: { PATH: `${root}/bin:${process.env.PATH}`, ...settings } },
    );
    return {
      asked: `${asked}`,
      paths: readFileSync(dropIn, 'utf8').match(/(?<=^ReadWritePaths=).*/gm),
    };
  }
  return { root, start };
}

test('the service may write to each folder in its settings, until that setting goes', () => {
  const { root, start } = service();
  const settings = {
    DATA_DIR: `${root}/data`,
    DEPLOY_TO: ` ${root}/100% "mine"/ `,
    BACKUP_TO: '../copies',
  };
  expect(start(settings)).toEqual({
    asked: 'daemon-reload\n',
    paths: [`"-${root}/data"`, `"-${root}/100%% \\"mine\\""`, `"-${root}/copies"`],
  });
  expect(start(settings).asked).toBe('');
  expect(
    start({ DATA_DIR: `${root}/state`, DEPLOY_TO: 's3://bucket', BACKUP_TO: '' }).paths,
  ).toBeNull();
});

test('a new folder is made, but not one that has gone with its disk', () => {
  const { root, start } = service();
  const BACKUP_TO = join(root, 'disk/copies');
  start({ BACKUP_TO });
  expect(existsSync(BACKUP_TO)).toBe(true);
  rmSync(BACKUP_TO, { recursive: true });
  start({ BACKUP_TO });
  expect(existsSync(BACKUP_TO)).toBe(false);
});
