import { test as base } from '@playwright/test';
import { ownerApiAt, type OwnerApi } from './owner-api.ts';

export { expect } from '@playwright/test';

interface Fixtures {
  /** The starter archive, and where `page.goto('/…')` leads. Tests only read it. */
  starterUrl: string;
  /** A site that starts empty. Tests share it, so each writes records of its own. */
  writableUrl: string;
  /** The owner's calls to the writable site; E2E_OWNER_KEY gives another server's key. */
  ownerApi: OwnerApi;
  untilLive: () => Promise<void>;
}

export const test = base.extend<Fixtures>({
  starterUrl: ({}, use) => use(process.env.E2E_STARTER_URL!),
  writableUrl: ({}, use) => use(process.env.E2E_WRITABLE_URL!),
  baseURL: ({ starterUrl }, use) => use(starterUrl),
  ownerApi: ({ writableUrl }, use) => use(ownerApiAt(writableUrl, process.env.E2E_OWNER_KEY)),
  untilLive: ({ ownerApi }, use) => use(ownerApi.untilLive),
});
