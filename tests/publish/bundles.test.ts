import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startSite } from '../support/site.ts';

test('two sites share one bundle, and each has only its own addresses', async () => {
  await Promise.all(
    ['one', 'two'].map(async (name) => {
      const [SITE_URL, API_URL, VISIT_COUNTER] = ['www', 'api', 'count'].map(
        (host) => `https://${host}.${name}.example`,
      ) as [string, string, string];
      const site = await startSite({ SITE_URL, API_URL, VISIT_COUNTER: `${VISIT_COUNTER}/a.js` });
      onTestFinished(async () => void (await site.stop()));
      const read = (file: string) =>
        readFileSync(join(site.dataDir, 'releases/site', file), 'utf8');
      const home = read('index.html');
      expect(home).toContain(`<link rel="canonical" href="${SITE_URL}/"`);
      expect(home).toContain(`<meta name="api-origin" content="${API_URL}">`);
      expect(home).toContain(`src="${VISIT_COUNTER}/a.js"`);
      expect(home).not.toMatch(
        name === 'one' ? /two\.example|localhost/ : /one\.example|localhost/,
      );
      expect(read('_redirects')).toContain(`/admin ${API_URL}/admin 302`);
      expect(existsSync(join(site.dataDir, 'releases/renderer/bundles'))).toBe(false);
    }),
  );
}, 180_000);
