import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needProgram } from '../support/programs.ts';

const start = (DATA_DIR: string) =>
  spawnSync('sh', ['scripts/start-container.sh', 'echo', 'started'], {
    env: { PATH: process.env.PATH, DATA_DIR },
    encoding: 'utf8',
  });

test('a container starts only with a disk mounted for its data', (context) => {
  needProgram('findmnt', context);
  expect(start('/dev/shm')).toMatchObject({ status: 0, stdout: 'started\n' });
  expect(start('/')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('No disk is mounted at /,'),
  });
});

test('the image makes that check, and declares no volume', () => {
  const image = readFileSync('Dockerfile', 'utf8');
  expect(image).toMatch(/^ENTRYPOINT .*start-container\.sh/m);
  expect(image).not.toMatch(/^VOLUME/m);
});
