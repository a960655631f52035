import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCommand, temporaryFolder, type Env } from './command.ts';
import { ownerApiAt, TEST_OWNER_KEY, type OwnerApi } from './owner-api.ts';
import { hashOf, objectPath } from '../../src/publish/store/objects.ts';

/** One for each server that this process has started and not stopped. */
export const runningOwners = new Set<OwnerApi>();

export type Site = Awaited<ReturnType<typeof startServer>>;

/**
 * A real server on a free port, as soon as it listens. Unless `env` says otherwise it has an empty
 * archive, in a folder that `stop` removes.
 */
export async function startServer(env: Env = {}, command = 'start') {
  const dataDir = env.DATA_DIR ?? temporaryFolder();
  const settings = {
    PORT: '0',
    STARTER: '0',
    REBUILD_CRON: 'off',
    OWNER_KEY: TEST_OWNER_KEY,
    DATA_DIR: dataDir,
    ...env,
  };
  const { child, finished, output } = startCommand([command], settings);

  let url: string | undefined;
  while (!(url = /Listening on (http:\/\/[^/\s]+)/.exec(output())?.[1])) {
    if (child.exitCode !== null || child.signalCode) {
      throw new Error(`The server stopped:\n${(await finished).output}`);
    }
    await sleep(25);
  }

  const owner = ownerApiAt(url, settings.OWNER_KEY);
  runningOwners.add(owner);
  return {
    url,
    pid: child.pid,
    dataDir,
    output,
    owner,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      runningOwners.delete(owner);
      child.kill(signal);
      const result = await finished;
      if (!env.DATA_DIR) await rm(dataDir, { recursive: true, force: true });
      return result;
    },
  };
}

/** As `startServer`, once its pages are live. */
export async function startSite(env: Env = {}): Promise<Site> {
  const site = await startServer(env);
  try {
    await site.owner.untilLive();
  } catch (error) {
    await site.stop();
    throw error;
  }
  return site;
}

/** Makes every check fail, by a folder where a file is stored. Gives the folder. */
export function obstructPublishing(dataDir: string) {
  const robots = readFileSync(join(dataDir, 'releases', 'site', 'robots.txt'));
  const obstacle = objectPath(join(dataDir, 'releases', 'objects'), hashOf(robots));
  rmSync(obstacle);
  mkdirSync(obstacle);
  return obstacle;
}
