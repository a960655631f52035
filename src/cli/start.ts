import { Cron } from 'croner';
import { serveRelease } from '../publish/serve-release.ts';
import { openBackupPlace, openCopies } from '../server/backup/copies/copies.ts';
import { backupKeeperOf } from '../server/backup/keeper.ts';
import { serve, type Pages, type PagesContext } from '../server/host/serve.ts';
import type { Settings } from '../server/host/settings.ts';
import { openDeploys, withDeploys } from './deploy.ts';
import { lastPages } from './last-pages.ts';
import { publishingFor } from './publishing.ts';
import { freeBytesIn, retryWithRoom } from './retry-with-room.ts';

const FIRST_MENDING_MS = 3000;
const MEND_EVERY_MS = 60_000;

async function publishedPages(context: PagesContext, settings: Settings): Promise<Pages> {
  const { store, site } = context;
  const { rebuildCron } = settings;
  const deploys = await openDeploys(settings);
  const copies = openCopies(store, settings);
  function deploy(): void {
    if (isDeployable()) deploys?.request(releases.files.hashes);
  }
  const { releases, publisher, publishing, isReadyToWarm, isDeployable, mendFiles } =
    await publishingFor(context, deploy);
  // Releases left by an archive that has been removed may bear the new one's revision.
  if (store.isNew) releases.invalidate();
  store.onChange(() => publisher.catchUp());
  publisher.catchUp();
  let mended: Promise<unknown> = Promise.resolve();
  const mend = (): void => void (mended = Promise.all([mended, mendFiles()]).then(() => undefined));
  // A web server that reads the plain folder tells nobody of a missing file.
  const mending = setInterval(() => {
    if (publisher.status().state !== 'building') mend();
  }, MEND_EVERY_MS);
  // The last stop may have cut a deploy short, and no publish is coming to make up for it.
  if (['live', 'held'].includes(publisher.status().state)) deploy();
  // A write that got in before the renderer has read the archive would cost it a look at every page.
  if (isReadyToWarm) void store.exclusive(() => publisher.warmUp());
  else void publisher.warmUp();
  // Looking at every file takes a while, and a first save should not wait for that.
  const firstMending = setTimeout(mend, FIRST_MENDING_MS);
  const stopRetrying = retryWithRoom(publisher, () => freeBytesIn(context.dataDir));
  const schedule = rebuildCron ? new Cron(rebuildCron, () => publisher.rebuild()) : undefined;
  backupKeeperOf(store).copies = copies;
  // The last stop may have cut a copy short too.
  copies?.request();

  return {
    handle: serveRelease({
      siteUrl: site.siteUrl,
      files: releases.files,
      objects: releases.objects,
      hasWhole: () => releases.hasWhole,
      hasFailed: () => publisher.status().state === 'failed',
      isHeld: () => releases.isHeld,
      onUnreadable: (file) => publisher.remake(file),
    }),
    publishing: deploys ? withDeploys(publishing, deploys) : publishing,
    async stop() {
      schedule?.stop();
      clearTimeout(firstMending);
      clearInterval(mending);
      stopRetrying();
      await Promise.all([publisher.stop(), deploys?.stop(), copies?.stop()]);
      // After a restore, other work goes on in the same folder.
      await Promise.all([mended, releases.mirrored()]);
    },
    close: () => releases.close(),
  };
}

export async function start(settings: Settings): Promise<void> {
  // A bad setting is refused before anything starts.
  await openDeploys(settings);
  if (settings.backupTo) openBackupPlace(settings.backupTo);
  return serve(settings, (context) => publishedPages(context, settings), lastPages);
}
