import { test as base } from '@playwright/test';
import { ownerApiAt, type OwnerApi } from './owner-api.ts';
import { runningOwners, startSite } from './site.ts';

export { expect } from '@playwright/test';

interface Fixtures {
  /** The starter archive, and where `page.goto('/…')` leads. Tests only read it. */
  starterUrl: string;
  /** A site that starts empty. A worker's tests share it, so each writes records of its own. */
  writableUrl: string;
  /** The owner's calls to the writable site; E2E_OWNER_KEY gives another server's key. */
  ownerApi: OwnerApi;
  untilLive: () => Promise<void>;
  /** A shared server would offer one test's unsaved typing to the next. */
  noLeftTyping: void;
}

export const test = base.extend<Fixtures, { workersUrl: string }>({
  // One a worker: a tournament that another test added meanwhile could become current, and so
  // change the desk under a test's hands.
  workersUrl: [
    async ({}, use) => {
      if (process.env.E2E_WRITABLE_URL) return use(process.env.E2E_WRITABLE_URL);
      const site = await startSite();
      await use(site.url);
      await site.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  starterUrl: ({}, use) => use(process.env.E2E_STARTER_URL!),
  writableUrl: ({ workersUrl }, use) => use(workersUrl),
  baseURL: ({ starterUrl }, use) => use(starterUrl),
  ownerApi: ({ writableUrl }, use) => use(ownerApiAt(writableUrl, process.env.E2E_OWNER_KEY)),
  noLeftTyping: [
    async ({}, use) => {
      await Promise.allSettled([...runningOwners].map((owner) => owner.discardTyping()));
      await use();
    },
    { auto: true },
  ],
  untilLive: ({ ownerApi }, use) => use(ownerApi.untilLive),
});
