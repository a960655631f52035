import type { RequestListener, Server } from 'node:http';
import type { Hono } from 'hono';
import type { SiteAddresses } from '../../site/paths.ts';
import { createApp } from '../app.ts';
import { startBackupSchedule } from '../backup/keeper.ts';
import { startClockWork } from '../clock-work.ts';
import { systemClock } from '../clock.ts';
import type { Store } from '../db/store.ts';
import type { Restorer } from '../restore/restorer.ts';
import type { Publishing } from '../services.ts';
import { ownSnapshotUrl } from '../snapshot/queues.ts';
import { createWikiClient } from '../wiki/client.ts';
import { startFollowing } from '../wiki/follow.ts';
import type { Settings } from './settings.ts';

export interface PagesContext {
  server: Server;
  store: Store;
  dataDir: string;
  site: SiteAddresses;
  snapshotUrl: string;
}

/** What answers for everything but the API: built releases, or Astro's development server. */
export interface Pages {
  handle: RequestListener;
  publishing: Publishing;
  /** Ends its work. It still serves what it has, until it is closed. */
  stop(): Promise<void>;
  close?(): Promise<void>;
}

export type StartPages = (context: PagesContext) => Promise<Pages>;

/** What lasts as long as the process, whichever archive is open. */
export interface Host {
  settings: Settings;
  server: Server;
  url: string;
  commandKey: string;
  restorer: Restorer;
  startPages: StartPages;
}

export interface RunningArchive {
  api: Hono;
  pages: Pages;
  /** Ends all that it does unasked. Calls are still answered. */
  stop(): Promise<void>;
}

/** Starts the API, the pages and the timed work of an open archive. */
export async function runArchive(store: Store, host: Host): Promise<RunningArchive> {
  const { settings, server, url, commandKey, restorer } = host;
  const { dataDir, siteUrl = url, apiUrl, visitCounter } = settings;
  const pages = await host.startPages({
    server,
    store,
    dataDir,
    site: { siteUrl, apiUrl, visitCounter },
    snapshotUrl: ownSnapshotUrl(url, commandKey),
  });
  const stopClockWork = startClockWork(store);
  const stopBackups = startBackupSchedule(store, settings);

  const stopping = new AbortController();
  const wiki = createWikiClient({
    siteUrl: () => siteUrl,
    contactText: () => store.site.get().contact,
    wikiUrl: settings.wikiUrl,
    signal: stopping.signal,
  });
  startFollowing({ store, wiki }, stopping.signal);
  const api = createApp({
    store,
    clock: systemClock,
    siteUrl: () => siteUrl,
    ownerKey: settings.ownerKey ?? commandKey,
    ownerPassword: settings.ownerPassword,
    commandKey,
    trustedProxies: settings.trustedProxies,
    publishing: pages.publishing,
    keepWarmUntil: stopping.signal,
    wiki,
    restorer,
  });
  return {
    api,
    pages,
    stop() {
      stopping.abort();
      stopClockWork();
      stopBackups();
      return pages.stop();
    },
  };
}
