import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, readFiles } from '../support/files.ts';

const MODULE = new URL('../../src/storage/write-whole.ts', import.meta.url);

test.each(['writeWhole', 'writeWholeSync'])('%s keeps the old file if only part fits', (write) => {
  const folder = folderWith({ file: 'Old' });
  const file = JSON.stringify(join(folder, 'file'));
  const script = `await (await import('${MODULE}')).${write}(${file}, Buffer.alloc(100_000), {})`;
  const limited = ['-c', 'ulimit -f 8 && exec "$0" -e "$1"', process.execPath, script];
  expect(spawnSync('sh', limited, { encoding: 'utf8' }).stderr).toContain('EFBIG');
  expect(readFiles(folder)).toEqual({ file: 'Old' });
});
