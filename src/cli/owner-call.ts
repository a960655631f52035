import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, type Client } from '../api/client.ts';
import { createApp } from '../server/app.ts';
import { systemClock } from '../server/clock.ts';
import { lockFolder, runningServer } from '../server/host/folder-lock.ts';
import { localUrl } from '../server/host/listen.ts';
import { openArchive } from '../server/host/open-archive.ts';
import type { Settings } from '../server/host/settings.ts';
import { createWikiClient } from '../server/wiki/client.ts';
import { publishingFor } from './publishing.ts';

const FOLDER_WAIT_MS = 30_000;
const RETRY_MS = 250;

const asOwner = (init: RequestInit, key: string): RequestInit => ({
  ...init,
  headers: { authorization: `Bearer ${key}` },
});

async function callWithoutServer(
  settings: Settings,
  path: string,
  init: RequestInit,
): Promise<Response> {
  const store = await openArchive(settings);
  try {
    const { dataDir, apiUrl, visitCounter } = settings;
    const siteUrl = settings.siteUrl ?? localUrl(settings.host, settings.port);
    const site = { siteUrl, apiUrl, visitCounter };
    const { publishing, publisher } = await publishingFor({
      store,
      dataDir,
      site,
      snapshotUrl: '',
    });
    // It only looks after the releases. The next start finds the site behind, and builds it.
    await publisher.stop();

    const ownerKey = randomUUID();
    const app = createApp({
      store,
      clock: systemClock,
      siteUrl: () => siteUrl,
      ownerKey,
      publishing,
      wiki: createWikiClient({
        siteUrl: () => siteUrl,
        contactText: () => store.site.get().contact,
        wikiUrl: settings.wikiUrl,
      }),
    });
    return await app.request(path, asOwner(init, ownerKey));
  } finally {
    store.close();
  }
}

/** One call to the API as the owner: through the folder's server if one runs, else in this process. */
export async function ownerCall(
  settings: Settings,
  path: string,
  init: RequestInit,
): Promise<Response> {
  // A holder that gives no address is a server still starting, or another command.
  for (let waited = 0; waited < FOLDER_WAIT_MS; waited += RETRY_MS) {
    const lock = lockFolder(settings.dataDir);
    if (lock) return callWithoutServer(settings, path, init).finally(lock.unlock);

    const server = runningServer(settings.dataDir);
    if (server) {
      return fetch(server.url + path, asOwner(init, server.key)).catch((cause) => {
        throw new Error(`The server at ${server.url} holds the data but did not answer.`, {
          cause,
        });
      });
    }
    await sleep(RETRY_MS);
  }
  throw new Error(`${settings.dataDir} is in use by another command. Try again when it is done.`);
}

export function ownerClient(settings: Settings): Client {
  return createClient({ base: '', fetch: (path, init) => ownerCall(settings, path, init) });
}
