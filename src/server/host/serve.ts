import { randomBytes } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { basePathOf } from '../../site/paths.ts';
import { ensureOwnerPassword } from '../auth/password.ts';
import { explainDiskFault } from '../disk-fault.ts';
import { log } from '../log.ts';
import { createDispatcher } from './dispatcher.ts';
import { requireLock } from './folder-lock.ts';
import { closeServer, listen } from './listen.ts';
import { openArchive } from './open-archive.ts';
import type { StartPages } from './run-archive.ts';
import { ServedArchive } from './served-archive.ts';
import type { Settings } from './settings.ts';
import { waitForRoom, type LastPages } from './wait-for-room.ts';

export type { Pages, PagesContext } from './run-archive.ts';

/** Resolves on Ctrl-C, on a service manager's signal, or when the launcher has been killed. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) {
      process.on(event, () => resolve());
    }
  });
}

async function runUntilStopped(
  settings: Settings,
  startPages: StartPages,
  lastPages: LastPages,
): Promise<void> {
  const { dataDir } = settings;
  const stopped = stopRequested();
  await using cleanUp = new AsyncDisposableStack();

  const lock = requireLock(dataDir, 'or set DATA_DIR to another folder');
  cleanUp.defer(() => lock.unlock());

  // The port comes before the archive, so that a start that fails does not use up the first password.
  const { server, url } = await listen(settings.host, settings.port);
  const ready = Promise.withResolvers<RequestListener>();
  const whenReady: RequestListener = async (request, response) =>
    (await ready.promise)(request, response);
  server.on('request', whenReady);

  const waiting = { server, usual: whenReady, dataDir, lastPages, stopped };
  const outcome = await waitForRoom({ ...waiting, siteUrl: settings.siteUrl ?? url });
  if (outcome === 'stopped') return closeServer(server);

  const store = await openArchive(settings);
  const commandKey = randomBytes(32).toString('base64url');
  const archive = new ServedArchive(store, { settings, server, url, commandKey, startPages });
  cleanUp.defer(() => archive.close());
  const password = await ensureOwnerPassword(store, settings.ownerPassword);
  if (password) console.log(`Owner password (shown only this once): ${password}`);

  await archive.start();
  const base = basePathOf(settings.siteUrl ?? url);
  const dispatch = createDispatcher({ api: archive.gate, pages: archive.handlePage, base });
  server.off('request', whenReady).on('request', dispatch);
  ready.resolve(dispatch);
  lock.announce({ url, key: commandKey });
  console.log(`Listening on ${url}${base}/`);

  await Promise.race([stopped, archive.failed]);
  log.info('Stopping once the calls under way are answered.');
  await archive.stop();
  await closeServer(server);
}

/** Runs the API and the pages on one address until the process is asked to stop. */
export async function serve(
  settings: Settings,
  startPages: StartPages,
  lastPages: LastPages = () => undefined,
): Promise<void> {
  // A log on a full disk, or with no reader left, must not take the site down.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
  try {
    await runUntilStopped(settings, startPages, lastPages);
  } catch (cause) {
    const diskFault = explainDiskFault(cause);
    throw diskFault ? new Error(`Cannot use ${settings.dataDir}. ${diskFault}`, { cause }) : cause;
  }
}
