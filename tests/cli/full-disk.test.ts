import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/server/db/open-store.ts';
import { LAUNCHER } from '../support/command.ts';
import { releasesIn } from '../support/releases.ts';

const PATIENTLY = { timeout: 50_000 };

/** A limit of no bytes on files stands in for a full disk, as it can be set without being root. */
test.skipIf(spawnSync('prlimit', ['--version']).error)(
  'with no room the server serves the live release, and finishes starting once there is room',
  async () => {
    const { dataDir, releases, publish } = releasesIn();
    openStore({ dataDir }).close();
    publish({ '/index.html': 'Good' }, 1);
    publish({ '/index.html': 'Withdrawn' }, 2);
    releases.rollBack();
    await releases.close();

    const server = spawn('prlimit', ['--fsize=0:', process.execPath, LAUNCHER, 'start'], {
      cwd: dataDir,
      env: { PATH: process.env.PATH, DATA_DIR: dataDir, PORT: '0', STARTER: '0' },
    });
    const closed = once(server, 'close');
    onTestFinished(async () => void (await (server.kill() && closed)));
    let output = '';
    for (const stream of [server.stdout, server.stderr]) stream.on('data', (s) => (output += s));
    await expect.poll(() => output, PATIENTLY).toContain('Only pages are served');

    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0];
    async function ask(path: string) {
      const response = await fetch(url + path);
      return [response.status, await response.text()];
    }
    expect(await ask('/')).toEqual([200, 'Good']);
    expect(await ask('/api/snapshot')).toEqual([503, expect.stringContaining('Make room')]);

    const children = readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, 'utf8');
    for (const pid of `${server.pid} ${children}`.trim().split(' '))
      execFileSync('prlimit', ['--pid', pid, '--fsize=unlimited:']);
    await expect.poll(() => output, PATIENTLY).toContain('Listening on');
    expect([await ask('/'), (await ask('/api/session'))[0]]).toEqual([[200, 'Good'], 200]);
  },
  120_000,
);
