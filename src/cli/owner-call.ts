import { randomUUID } from 'node:crypto';
import pRetry from 'p-retry';
import { createClient, type Client } from '../api/client.ts';
import { createApp } from '../server/app.ts';
import type { Store } from '../server/db/store.ts';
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

export type Send = (path: string, init: RequestInit) => Response | Promise<Response>;

/** The API of an open archive that no server holds, called as its owner. */
export async function ownerApi(store: Store, settings: Settings): Promise<Send> {
  const { dataDir, apiUrl, visitCounter } = settings;
  const siteUrl = settings.siteUrl ?? localUrl(settings.host, settings.port);
  const site = { siteUrl, apiUrl, visitCounter };
  const { publishing, publisher } = await publishingFor({ store, dataDir, site, snapshotUrl: '' });
  // It only looks after the releases. The next start finds the site behind, and builds it.
  await publisher.stop();

  const ownerKey = randomUUID();
  const app = createApp({
    store,
    clock: () => store.clock(),
    siteUrl: () => siteUrl,
    ownerKey,
    publishing,
    wiki: createWikiClient({
      siteUrl: () => siteUrl,
      contactText: () => store.site.get().contact,
      wikiUrl: settings.wikiUrl,
    }),
  });
  return (path, init) => app.request(path, asOwner(init, ownerKey));
}

async function withoutServer<Outcome>(
  settings: Settings,
  work: (send: Send) => Promise<Outcome>,
): Promise<Outcome> {
  const store = await openArchive(settings);
  try {
    return await work(await ownerApi(store, settings));
  } finally {
    store.close();
  }
}

/** Calls the API as the owner: through the folder's server if one runs, else in this process. */
export async function withOwnerCalls<Outcome>(
  settings: Settings,
  work: (send: Send) => Promise<Outcome>,
): Promise<Outcome> {
  const { dataDir } = settings;
  // A holder that gives no address is a server still starting, or another command.
  const busy = new Error(`${dataDir} is in use by another command. Try again when it is done.`);
  const reached = await pRetry(
    () => lockFolder(dataDir) ?? runningServer(dataDir) ?? Promise.reject(busy),
    {
      retries: FOLDER_WAIT_MS / RETRY_MS,
      factor: 1,
      minTimeout: RETRY_MS,
      shouldRetry: ({ error }) => error === busy,
    },
  );
  if ('unlock' in reached) return withoutServer(settings, work).finally(reached.unlock);
  return work((path, init) =>
    fetch(reached.url + path, asOwner(init, reached.key)).catch((cause) => {
      throw new Error(`The server at ${reached.url} holds the data but did not answer.`, { cause });
    }),
  );
}

export function ownerCall(settings: Settings, path: string, init: RequestInit): Promise<Response> {
  return withOwnerCalls(settings, async (send) => send(path, init));
}

export function ownerClient(settings: Settings): Client {
  return createClient({ base: '', fetch: (path, init) => ownerCall(settings, path, init) });
}
