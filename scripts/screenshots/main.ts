import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { launchOptionsForTests } from '../../tests/support/chromium.ts';

/* Makes the manual's pictures from the demo. */

const PHONE = { width: 390, height: 800 };
const GAP = 20;

const inProject = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function shoot(page: Page): Promise<Buffer> {
  await page.waitForLoadState('networkidle');
  return page.screenshot({ animations: 'disabled' });
}

/** Brings it to just below the admin's bars. */
const scrollTo = (target: Locator): Promise<void> =>
  target.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 120));

async function saveSideBySide(name: string, shots: Buffer[]): Promise<void> {
  const step = PHONE.width + GAP;
  const size = { width: shots.length * step + GAP, height: PHONE.height + 2 * GAP };
  await sharp({ create: { ...size, channels: 3, background: '#c9ced6' } })
    .composite(shots.map((input, at) => ({ input, left: GAP + at * step, top: GAP })))
    .png({ palette: true })
    .toFile(inProject(`docs/images/${name}`));
}

async function readersShots(page: Page, site: string): Promise<Buffer[]> {
  await page.goto(site);
  const home = await shoot(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${site}today`);
  const day = await shoot(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.locator('.match-row:has(.headline) > a:visible').click();
  await page.waitForURL(/preview/);
  return [home, day, await shoot(page)];
}

async function ownersShots(
  page: Page,
  site: string,
  password: string,
  results: string,
): Promise<Buffer[]> {
  await page.goto(`${site}admin`);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Login' }).click();
  await page.getByRole('button', { name: /^Take the model’s picks/ }).click();
  await scrollTo(page.getByRole('article', { name: /^Dan Delta/ }));
  const picks = await shoot(page);
  await page.getByRole('button', { name: /^Publish \d/ }).click();
  await page.getByText(/^Saved \d/).waitFor();

  await page
    .getByRole('article')
    .filter({ has: page.getByLabel('Add a line to the write-up') })
    .getByRole('link', { name: 'Open in the editor' })
    .click();
  await page.locator('[contenteditable]').first().waitFor();
  const editor = await shoot(page);

  await page.getByRole('link', { name: 'Desk', exact: true }).click();
  await page.getByLabel('Paste results and order of play').fill(results);
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await page.getByText('Saves eight results').waitFor();
  await scrollTo(page.getByText('What was understood'));
  return [picks, editor, await shoot(page)];
}

const demo = spawn(process.execPath, [inProject('scripts/squash-previews.mjs'), 'demo'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const ended = once(demo, 'close');
try {
  let output = '';
  for await (const chunk of demo.stdout) if ((output += chunk).includes('Ctrl-C')) break;
  const printed = (label: string): string => {
    const [, value] = new RegExp(`${label} +(\\S+)`).exec(output) ?? [];
    if (!value) throw new Error('The demo did not start.');
    return value;
  };
  const [site, results] = [printed('The site:'), readFileSync(printed('also in'), 'utf8')];
  await using browser = await chromium.launch(launchOptionsForTests());
  const page = await browser.newPage({ viewport: PHONE, reducedMotion: 'reduce' });
  await saveSideBySide('site.png', await readersShots(page, site));
  await saveSideBySide(
    'owner-day.png',
    await ownersShots(page, site, printed('Password:'), results),
  );
} finally {
  demo.kill('SIGINT');
  await ended;
}
