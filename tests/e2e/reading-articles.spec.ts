import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { plainPicture } from '../support/pictures.ts';
import { addSeededDraw } from '../support/seeded-draw.ts';
import { startServer } from '../support/site.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test('a reader finds an article, and learns no result on the way', async ({ page }) => {
  test.slow();
  const site = await startServer();
  try {
    const { owner } = site;
    const { tourn_id } = await addSeededDraw(owner, 16);
    const report = { title: 'Day one', standfirst: 'Hush wins.', body: 'Hush won in five.' };
    await owner.post('/api/articles', { ...report, tourn_id, tells_results: true });
    const draft = await owner.post('/api/article-drafts', { kind: 'draw-preview', tourn_id });
    const captioned = { picture_caption: 'The glass court.', picture_credit: 'Cat Three' };
    const { id, url } = await owner.post('/api/articles', {
      ...draft,
      ...captioned,
      byline: 'Dee Four',
    });
    await fetch(`${owner.url}/api/articles/${id}/picture`, {
      method: 'POST',
      headers: { authorization: `Bearer ${owner.key}` },
      body: await plainPicture('steelblue').png().toBuffer(),
    });
    await owner.untilLive();

    await page.goto(owner.url);
    await page
      .getByRole('navigation', { name: 'Sections' })
      .getByRole('link', { name: 'Articles', exact: true })
      .tap();
    const main = page.getByRole('main');
    await expect(main.getByRole('heading', { level: 1 })).toHaveText('Articles');
    await expect(main).toContainText('Tells results');
    await main.getByRole('link', { name: draft.title }).tap();
    await expect(main.getByRole('heading', { level: 1 })).toHaveText(draft.title);
    await expect(main.getByRole('figure').first()).toContainText(
      'The glass court. Photo: Cat Three',
    );
    await expect(main.locator('figure img').first()).not.toHaveJSProperty('naturalWidth', 0);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    const data = await page.locator('script[type="application/ld+json"]').textContent();
    expect(JSON.parse(data!)).toMatchObject({ '@type': 'Article', headline: draft.title });

    const { tournaments } = await owner.get('/api/snapshot');
    for (const path of ['/', '/articles', tournaments[0].url]) {
      await page.goto(owner.url + path);
      await expect.soft(main, path).toContainText(/Tells results/i, { useInnerText: true });
      await expect.soft(main, path).not.toContainText(/Day one|Hush/, { useInnerText: true });
      await page.getByRole('switch').check();
      await expect.soft(main.getByRole('link', { name: 'Day one' }), path).toBeVisible();
      await page.getByRole('switch').uncheck();
    }
    const feed = await (await fetch(`${owner.url}/feed.xml`)).text();
    expect([feed.includes('Day one'), feed.includes('Hush')]).toEqual([true, false]);

    const moved = await owner.post('/api/articles', { id, title: 'A new headline' });
    await owner.untilLive();
    expect((await fetch(owner.url + url)).url).toBe(owner.url + moved.url);
    expect(await (await fetch(`${owner.url}/sitemap.xml`)).text()).toContain(moved.url);
  } finally {
    await site.stop();
  }
});
