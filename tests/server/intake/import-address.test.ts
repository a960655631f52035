import { expect, onTestFinished, test } from 'vitest';
import { createWikiClient } from '../../../src/server/wiki/client.ts';
import { onePageWiki } from '../../support/one-page-wiki.ts';
import { SITE_URL, testApp } from '../../support/test-app.ts';
import { QUAY_OPEN } from '../../support/wikitext.ts';

test('an address is fetched and credited, and saved only as its dry run saw it', async () => {
  const { page, url, stop } = await onePageWiki(QUAY_OPEN);
  onTestFinished(stop);
  const { owner, store } = testApp({
    wiki: createWikiClient({ siteUrl: () => SITE_URL, wikiUrl: url }),
  });
  const address = `${url}/wiki/2030_Quay_Open`;
  const { article } = (await owner.post('/api/import?dry_run=1', `${address}\n`)).body;
  const save = () => owner.post(`/api/import?print=${article.print}`, address);

  page.wikitext = QUAY_OPEN.replaceAll('Fay Six', 'Ivy Nine');
  expect((await save()).body.error.message).toContain('has been edited since its dry run');
  expect(store.tournaments.all()).toEqual([]);

  page.wikitext = QUAY_OPEN;
  expect((await save()).body.added).toBe(8);
  const credit = { title: '2030 Quay Open', url: address };
  expect(store.tournaments.get(1)?.draws.women?.credit).toEqual(credit);
  expect(store.history.newestFirst()).toMatchObject([{ name: '2030 Quay Open' }]);

  page.wikitext = 'Only words.';
  expect((await owner.post('/api/import', address)).body.error.message).toContain('no bracket');
});
