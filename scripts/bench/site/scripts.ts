import { CHROMIUM_FLAGS } from '../../../tests/support/chromium.ts';
import type { Figures, Setting } from './figures.ts';
import { chromiumOrSkip } from './measure.ts';

const FIXED_PAGES = [
  '/',
  '/tournaments',
  '/players',
  '/ratings',
  '/rankings',
  '/stats',
  '/record',
  '/articles',
  '/about',
];
export const TOOL_PAGES = ['/search', '/compare'];

function scriptBytesFetched(): number {
  const fetched = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  return fetched
    .filter(({ name }) => new URL(name).pathname.endsWith('.js'))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
}

/** The scripts that a new visitor's browser fetches for each kind of page, before any tap. */
export async function scripts({ server }: Setting): Promise<Figures> {
  const executablePath = chromiumOrSkip();
  if (!executablePath) return {};
  const { matches, tournaments, articles } = await server.snapshot();
  const match = matches.at(-1);
  const paths = [
    ...FIXED_PAGES,
    ...TOOL_PAGES,
    '/404.html',
    tournaments.find(({ tourn_id }) => tourn_id === match?.tourn_id)?.url,
    articles?.[0]?.url,
    ...(match ? [match.url, `/players/${match.id_name_one}`] : []),
  ].filter((path) => path !== undefined);

  const { chromium } = await import('@playwright/test');
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const scriptKilobytes: Record<string, number> = {};
  try {
    for (const path of paths) {
      const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
      await page.goto(server.url + path, { waitUntil: 'networkidle' });
      scriptKilobytes[path] = (await page.evaluate(scriptBytesFetched)) / 1024;
      console.log(`${path}: ${scriptKilobytes[path].toFixed(1)} KB`);
      await page.close();
    }
  } finally {
    await browser.close();
  }
  return { scriptKilobytes };
}
