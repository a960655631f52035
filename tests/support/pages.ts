import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;
const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export async function snapshotOf(url: string) {
  return (await fetch(`${url}/api/snapshot`)).json();
}

/** The size of a file as a browser receives it. */
export function servedBytes(url: string): Promise<number> {
  return new Promise((resolve, reject) => {
    get(url, { headers: { 'accept-encoding': 'br' } }, async (response) => {
      resolve(Buffer.concat(await response.toArray()).length);
    }).on('error', reject);
  });
}

/** Runs axe within the page. Its Playwright adapter opens a tab for each check, to serve frames. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(AXE);
  const found = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  });
  expect(found, page.url()).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, page.url()).toBe(0);
}
