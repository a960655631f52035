import type { SendingStatus } from '../api/upkeep.ts';
import { DeployQueue } from '../publish/deploy/deploy-queue.ts';
import { deployLive } from '../publish/deploy/deploy.ts';
import { lastDeploysIn, noteDeploy } from '../publish/deploy/last-deploys.ts';
import { openTarget } from '../publish/deploy/open-target.ts';
import { readStaticHost } from '../publish/deploy/static-hosts.ts';
import type { Manifest } from '../publish/deploy/sync.ts';
import { releasesFolderIn } from '../publish/start-publishing.ts';
import { systemClock } from '../server/clock.ts';
import { folderFaultInWords } from '../server/disk-fault.ts';
import { lockFolder } from '../server/host/folder-lock.ts';
import type { Settings } from '../server/host/settings.ts';
import { log } from '../server/log.ts';
import { checkBackupPlace } from './check-places.ts';

/** A failed deploy ends its message with its cause's, which for a folder is a system's code. */
function inPlainWords(failure: Error): never {
  const { cause, message } = failure;
  const words = cause instanceof Error && folderFaultInWords(cause);
  throw words ? new Error(message.replace(cause.message, words), { cause }) : failure;
}

export async function deploy(settings: Settings, given?: string): Promise<void> {
  const { dataDir, deployTo } = settings;
  const address = given === undefined ? deployTo : given.trim();
  if (!address) throw new Error('Name a folder or s3://bucket/prefix, or set DEPLOY_TO.');
  const target = await openTarget(address, { dataDir, env: process.env });
  checkBackupPlace({ ...settings, deployTo: address });
  const folder = releasesFolderIn(dataDir);
  const host = readStaticHost(settings.deployHost, target);
  const { sent, deleted, unchanged } = await deployLive({ folder, target, host }).catch(
    inPlainWords,
  );
  noteDeploy(folder, target.name, systemClock().toISOString());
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
  status(): SendingStatus;
  stop(): Promise<void>;
}

/** A server's deploys, if DEPLOY_TO is set. A bad setting is refused here, before it starts. */
export async function openDeploys(settings: Settings): Promise<Deploys | undefined> {
  const { dataDir, deployTo } = settings;
  if (!deployTo) return undefined;
  const stopping = new AbortController();
  const { signal } = stopping;
  const target = await openTarget(deployTo, { dataDir, env: process.env, signal });
  const host = readStaticHost(settings.deployHost, target);
  const folder = releasesFolderIn(dataDir);
  let files: Manifest;
  const status: SendingStatus = {
    target: target.name,
    last_good_at: lastDeploysIn(folder)[target.name] ?? null,
    error: null,
    other_archive: null,
  };
  const queue = new DeployQueue(
    async () => {
      const report = await deployLive({
        folder,
        target,
        host,
        signal,
        liveFiles: () => files,
      }).catch(inPlainWords);
      status.last_good_at = systemClock().toISOString();
      noteDeploy(folder, target.name, status.last_good_at);
      status.error = null;
      log.info('Deployed.', { target: target.name, ...report });
    },
    (reason, retrySeconds) => {
      status.error = reason;
      log.error('The deploy failed, and will be tried again.', { reason, retrySeconds });
    },
  );
  return {
    request(liveFiles) {
      files = liveFiles;
      queue.request();
    },
    status: () => ({ ...status }),
    stop() {
      stopping.abort();
      return queue.stop();
    },
  };
}
