import { expect, onTestFinished, test } from 'vitest';
import { addSamplePreviews } from '../support/sample-preview.ts';
import { startServer } from '../support/site.ts';

test('in development, each change shows at once, at the same address as the API', async () => {
  const site = await startServer({}, 'dev');
  onTestFinished(async () => void (await site.stop()));
  const visit = (path: string) => fetch(site.url + path, { redirect: 'manual' });

  // Asking first makes Astro remember a list of previews that lacks the new one.
  expect((await visit('/preview/1/1/2024-03-01/ann-one-vs-bea-two')).status).toBe(404);
  const { match } = await addSamplePreviews(site.owner);
  const page = await (await visit(match.url)).text();
  expect(page).toContain('Published write-up');
  expect(page).toContain('/@vite/client');

  await site.owner.addMatch({ id: match.id, summary: 'Second write-up' });
  expect(await (await visit(match.url)).text()).toContain('Second write-up');
  await site.owner.deleteMatch(match.id);
  expect((await visit(match.url)).status).toBe(404);
  expect(await (await visit('/admin/update/7')).text()).toContain('<title>Admin');
  expect((await site.stop('SIGINT')).code).toBe(0);
});
