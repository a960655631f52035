import { createInterface } from 'node:readline/promises';
import type { SendingStatus } from '../api/records/upkeep.ts';
import { takeOverTarget, type Deployer } from '../publish/deploy/claim-target.ts';
import { deployLive, requireReleases, type DeployOptions } from '../publish/deploy/deploy.ts';
import { lastDeploysIn, noteDeploy } from '../publish/deploy/last-deploys.ts';
import type { Manifest } from '../publish/deploy/manifest.ts';
import { readStaticHost } from '../publish/deploy/static-hosts.ts';
import { releasesFolderIn } from '../publish/start-publishing.ts';
import { systemClock } from '../server/clock.ts';
import { readIdentity } from '../server/db/identity.ts';
import { lockFolder } from '../server/host/folder-lock.ts';
import { openArchive } from '../server/host/open-archive.ts';
import type { Settings } from '../server/host/settings.ts';
import { log } from '../server/log.ts';
import type { Publishing } from '../server/services.ts';
import { RetryQueue } from '../storage/retry-queue.ts';
import { openStorage } from '../storage/open-storage.ts';
import { OtherArchiveError } from '../storage/ownership.ts';
import { checkPlaces } from './check-places.ts';

export interface DeployFlags {
  takeOver?: boolean;
}

/** Checks the address and its settings, and touches nothing yet. */
function deployOptions(
  settings: Settings,
  address: string,
  isInUse: () => boolean,
  signal?: AbortSignal,
): DeployOptions {
  const { dataDir, deployHost } = settings;
  const opening = { setting: 'DEPLOY_TO', env: process.env, isPublic: true, signal };
  const target = openStorage(address, opening);
  checkPlaces({ ...settings, deployTo: address });
  return {
    folder: releasesFolderIn(dataDir),
    target,
    host: readStaticHost(deployHost, target),
    deployer: (): Deployer => ({ ...readIdentity(dataDir), isInUse: isInUse() }),
    signal,
  };
}

const otherArchiveBehind = ({ cause }: Error): OtherArchiveError | undefined =>
  cause instanceof OtherArchiveError ? cause : undefined;

async function takeOver({ target, deployer, folder }: DeployOptions): Promise<void> {
  await takeOverTarget(target, deployer(), folder).catch((cause: Error) => {
    throw new Error(`Cannot take over ${target.name}. ${cause.message}`, { cause });
  });
}

/** Without a terminal, the flag itself is the answer. */
async function agreesToReplace(place: string, { siteName }: OtherArchiveError): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  using terminal = createInterface({ input: process.stdin, output: process.stdout });
  const site = siteName ? `the site “${siteName}”` : 'another site';
  const question = `${place} holds ${site}. Delete its pages, and put this site there? (y/N) `;
  return /^y(es)?$/i.test((await terminal.question(question)).trim());
}

/** An older archive gets its id when it is first opened, as a running server has done. */
async function upgradeUnlessServed(settings: Settings): Promise<void> {
  const lock = lockFolder(settings.dataDir);
  if (!lock) return;
  try {
    (await openArchive({ ...settings, starter: false })).close();
  } finally {
    lock.unlock();
  }
}

export async function deploy(
  settings: Settings,
  given?: string,
  flags: DeployFlags = {},
): Promise<void> {
  const address = given === undefined ? settings.deployTo : given.trim();
  if (!address) throw new Error('Name a folder or s3://bucket/prefix, or set DEPLOY_TO.');
  const options = deployOptions(settings, address, () => true);
  const { folder, target } = options;
  requireReleases(folder);
  await upgradeUnlessServed(settings);

  const report = await deployLive(options).catch(async (failure: Error) => {
    const other = otherArchiveBehind(failure);
    if (!other) throw failure;
    if (!flags.takeOver)
      throw new Error(`${failure.message} To take it over, run deploy --take-over.`);
    if (!(await agreesToReplace(target.name, other))) throw new Error('Nothing was changed.');
    await takeOver(options);
    return deployLive(options);
  });
  if (!report) return;
  noteDeploy(folder, target.name, systemClock().toISOString());
  const { sent, deleted, unchanged } = report;
  console.log(
    `Deployed to ${target.name}: ${sent} sent, ${deleted} deleted, ${unchanged} unchanged.`,
  );
}

/** A running server holds the folder's lock, and deploys its own rollbacks. */
export async function deployUnlessServed(settings: Settings): Promise<void> {
  const lock = settings.deployTo ? lockFolder(settings.dataDir) : undefined;
  if (!lock) return;
  lock.unlock();
  await deploy(settings);
}

export interface Deploys {
  /** Brings the target level with these files, in the background. */
  request(liveFiles: Manifest): void;
  /** The owner has changed something here, so this copy of the archive is the one in use. */
  noteUse(): void;
  /** Makes the target this archive's, whoever's it was, and starts a deploy. */
  takeOver(): Promise<void>;
  status(): SendingStatus;
  stop(): Promise<void>;
}

/** A server's deploys, if DEPLOY_TO is set. A bad setting is refused here, before it starts. */
export async function openDeploys(settings: Settings): Promise<Deploys | undefined> {
  if (!settings.deployTo) return void checkPlaces(settings);
  const stopping = new AbortController();
  let isInUse = false;
  let files: Manifest | undefined;
  const options = deployOptions(settings, settings.deployTo, () => isInUse, stopping.signal);
  const { folder, target } = options;
  const status: SendingStatus = {
    target: target.name,
    last_good_at: lastDeploysIn(folder)[target.name] ?? null,
    error: null,
    other_archive: null,
  };

  async function bringLevel(): Promise<void> {
    const report = await deployLive({ ...options, liveFiles: () => files ?? new Map() }).catch(
      (failure: Error) => {
        const other = otherArchiveBehind(failure);
        status.other_archive = other ? { site_name: other.siteName } : null;
        throw failure;
      },
    );
    status.error = status.other_archive = null;
    if (!report) {
      const waiting =
        'The deployed pages are newer than this restored copy, and stay until you save.';
      return log.info(waiting, { target: target.name });
    }
    status.last_good_at = systemClock().toISOString();
    noteDeploy(folder, target.name, status.last_good_at);
    log.info('Deployed.', { target: target.name, ...report });
  }

  const queue = new RetryQueue(bringLevel, (reason, retrySeconds) => {
    status.error = reason;
    log.error('The deploy failed, and will be tried again.', { reason, retrySeconds });
  });
  const deployAgain = (): void => files && queue.request();
  return {
    request(liveFiles) {
      files = liveFiles;
      queue.request();
    },
    noteUse() {
      if (!isInUse) deployAgain();
      isInUse = true;
    },
    async takeOver() {
      await takeOver(options);
      status.error = status.other_archive = null;
      deployAgain();
    },
    status: () => ({ ...status }),
    stop() {
      stopping.abort();
      return queue.stop();
    },
  };
}

/** Publishing as the API sees it where releases are deployed. */
export function withDeploys(publishing: Publishing, deploys: Deploys): Publishing {
  return {
    ...publishing,
    rebuild() {
      deploys.noteUse();
      publishing.rebuild();
    },
    rollBack(id) {
      deploys.noteUse();
      return publishing.rollBack(id);
    },
    noteOwnersChange: deploys.noteUse,
    deployStatus: deploys.status,
    takeOverDeploy: deploys.takeOver,
  };
}
