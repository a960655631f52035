import type { Page } from '@playwright/test';
import type { OwnerApi } from './owner-api.ts';

/** Opens an admin screen of the writable site, already logged in. */
export async function openAdmin(page: Page, owner: OwnerApi, path = '/admin') {
  await page.request.post(`${owner.url}/api/session`, { data: { key: owner.key } });
  await page.goto(owner.url + path);
}
