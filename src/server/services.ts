import { LIMITS } from '../api/limits.ts';
import type { Draft } from '../api/records/draft.ts';
import type { PublishStatus, ReleaseRecord } from '../api/records/publishing.ts';
import type { SendingStatus } from '../api/records/upkeep.ts';
import { createOwnerCheck, type OwnerCheck, type OwnerCheckOptions } from './auth/owner-check.ts';
import { createClientAddress, type ClientAddress } from './http/client-address.ts';
import { createRateLimit, type RateLimit } from './http/rate-limit.ts';
import type { PictureFetcher } from './intake/blog/pictures.ts';
import { keepForecastsLogged } from './matches/forecast-log.ts';
import type { Restorer } from './restore/restorer.ts';
import type { LiveRelease } from './publishing/live-release.ts';
import { createPublished, type Published } from './snapshot/published.ts';
import { createWikiClient, type WikiClient } from './wiki/client.ts';

/** All that the API knows of the publisher. */
export interface Publishing {
  status(): PublishStatus;
  rebuild(): void;
  isServing(): boolean;
  liveFiles: LiveRelease;
  releases(): Promise<ReleaseRecord[]>;
  rollBack(id?: number): Promise<void>;
  resume(): void;
  /** The HTML of a draft's page, which is in no release. */
  renderDraft(draft: Draft): Promise<string>;
  /** Only where releases are deployed. */
  deployStatus?: () => SendingStatus;
  /** Makes the target this archive's, whoever's it was, and starts a deploy. */
  takeOverDeploy?: () => Promise<void>;
  /** The owner has changed the archive, which the clock also does on a forgotten server. */
  noteOwnersChange?: () => void;
}

export interface AppOptions extends OwnerCheckOptions {
  /** The addresses and CIDR ranges whose X-Forwarded-For is believed. */
  trustedProxies?: string[];
  publishing: Publishing;
  /** The password that each start sets, if there is one. */
  ownerPassword?: string | undefined;
  /** Only a server can close its archive and open another. */
  restorer?: Restorer;
  /** Until this aborts, the archive is loaded ahead of the calls that need it. */
  keepWarmUntil?: AbortSignal;
  /** Without one, the app makes its own, for Wikimedia's wikis alone. */
  wiki?: WikiClient;
  /** Stands in for the one that fetches a blog's pictures from public hosts. */
  fetchPicture?: PictureFetcher;
}

/** What the routes of one app share. */
export interface Services extends AppOptions {
  published: Published;
  ownerCheck: OwnerCheck;
  clientAddress: ClientAddress;
  visitorWrites: RateLimit;
  wiki: WikiClient;
}

export function createServices(options: AppOptions): Services {
  const published = createPublished(options.store, options.keepWarmUntil);
  keepForecastsLogged(options.store, published);
  // An empty turn catches up with a new model, and with whatever was written while stopped.
  if (options.keepWarmUntil) void options.store.exclusive(() => undefined);
  const clientAddress = createClientAddress(options.trustedProxies);
  return {
    ...options,
    published,
    wiki:
      options.wiki ??
      createWikiClient({ ...options, contactText: () => options.store.site.get().contact }),
    ownerCheck: createOwnerCheck(options, clientAddress),
    clientAddress,
    visitorWrites: createRateLimit(options.clock, {
      action: 'write',
      limit: LIMITS.visitorWritesPerMinute,
      per: 'minute',
    }),
  };
}
