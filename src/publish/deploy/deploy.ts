import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import pRetry from 'p-retry';
import type { Storage } from '../../storage/storage.ts';
import { Ledger, LEDGER_FILE } from '../store/ledger.ts';
import { claimTarget, requireOurs, type Deployer } from './claim-target.ts';
import type { Manifest } from './manifest.ts';
import { DeployProgress, PROGRESS_FILE } from './progress.ts';
import { filesFor, type StaticHost } from './static-hosts.ts';
import { sync, type SyncReport } from './sync.ts';

const SQLITE_BUSY = 5;
const WAIT_MS = 200;

export interface DeployOptions {
  /** The folder of releases. */
  folder: string;
  target: Storage;
  /** Asked when the turn comes. */
  deployer: () => Deployer;
  host?: StaticHost | undefined;
  /** A server has these in memory; otherwise the ledger is read. */
  liveFiles?: () => Manifest;
  signal?: AbortSignal;
}

/** A command and a server take turns. The system frees this lock when its process dies. */
function takeTurn(lock: DatabaseSync, signal?: AbortSignal): Promise<void> {
  return pRetry(() => lock.exec('BEGIN IMMEDIATE'), {
    retries: Infinity,
    factor: 1,
    minTimeout: WAIT_MS,
    shouldRetry: ({ error }) => 'errcode' in error && error.errcode === SQLITE_BUSY,
    signal,
  });
}

/** Empty until a first release is whole. */
function liveFilesIn(ledgerFile: string): Manifest {
  const ledger = new Ledger(ledgerFile);
  try {
    return ledger.hasWhole() ? ledger.filesOf(ledger.live()?.id ?? 0) : new Map();
  } finally {
    ledger.close();
  }
}

const noRelease = (folder: string): Error =>
  new Error(`${folder} has no release yet. Start the server on this DATA_DIR first.`);

export function requireReleases(folder: string): void {
  if (!existsSync(join(folder, LEDGER_FILE))) throw noRelease(folder);
}

/** Syncs the release that is live when its turn comes. Undefined if newer pages were left there. */
export async function deployLive(options: DeployOptions): Promise<SyncReport | undefined> {
  const { folder, target, host, liveFiles, signal } = options;
  requireReleases(folder);
  using lock = new DatabaseSync(join(folder, 'deploy.lock'));
  await takeTurn(lock, signal);
  const hashes = new Map(liveFiles?.() ?? liveFilesIn(join(folder, LEDGER_FILE)));
  if (hashes.size === 0) throw noRelease(folder);
  try {
    const deployer = options.deployer();
    if (!(await claimTarget(target, deployer, folder, [...hashes.keys()]))) return undefined;
    using progress = new DeployProgress(join(folder, PROGRESS_FILE));
    const files = await filesFor(host, hashes, join(folder, 'objects'));
    return await sync(files, target, {
      progress,
      requireOurs: () => requireOurs(target, deployer),
      signal,
    });
  } catch (cause) {
    throw new Error(`Cannot deploy to ${target.name}. ${(cause as Error).message}`, { cause });
  }
}
