import { expect, test } from 'vitest';
import { followCalendar, publishDueDrafts } from '../../../src/server/clock-work.ts';
import { matchesCsv } from '../../../src/server/intake/export/matches-csv.ts';
import { teaserOf } from '../../../src/views/articles/teaser.ts';
import { feedView } from '../../../src/views/feeds/feed.ts';
import { toSite } from '../../../src/views/site.ts';
import { ANN_WINS, seededApp, testApp } from '../../support/test-app.ts';

async function midTournament() {
  const api = await seededApp();
  async function turnTo(moment: string) {
    api.setClock(moment);
    await followCalendar(api.store);
  }
  await turnTo('2030-05-07T12:00:00.000Z');
  const write = async (fields = {}) =>
    (await api.owner.post('/api/articles', { title: 'Notes', body: 'Words.', ...fields })).body;
  const play = () =>
    api.addMatch({ rndName: 'Quarter Final', date_time: '2030-05-07 10:00', result: ANN_WINS });
  return { ...api, turnTo, write, play };
}

test('an article that goes out while a result is unknown tells results, unless the owner says', async () => {
  const { write, play, turnTo } = await midTournament();
  const early = await write();
  await play();
  expect([early, await write({ id: early.id, body: 'More.' })]).toMatchObject(
    Array(2).fill({ tells_results: false }),
  );
  expect((await write()).tells_results).toBe(true);
  expect((await write({ tells_results: false })).tells_results).toBe(false);
  await turnTo('2030-05-08T15:00:00.000Z');
  expect((await write()).tells_results).toBe(false);
});

test('a timed draft is judged as it goes out, and an export keeps what the owner said', async () => {
  const { write, play, turnTo, store } = await midTournament();
  const publish_at = '2030-05-07T13:00Z';
  const drafts = [
    await write({ publish_at }),
    await write({ publish_at, title: 'No', tells_results: false }),
  ];
  const other = testApp();
  await other.owner.post('/api/import', [...matchesCsv(store)].join(''));
  expect(drafts.map(({ id }) => other.store.articles.get(id).results_unstated)).toEqual([
    true,
    undefined,
  ]);
  await play();
  await turnTo('2030-05-07T13:00:00.000Z');
  await publishDueDrafts(store);
  expect(drafts.map(({ id }) => store.articles.get(id).tells_results)).toEqual([true, false]);
});

test('lists and feeds hold it back only while those results are fresh', async () => {
  const { write, play, turnTo, visitor } = await midTournament();
  await play();
  await write();
  async function seen() {
    const site = toSite(await visitor.read('/api/snapshot'));
    return [teaserOf(site, site.articles[0]).tellsResults, feedView(site).entries[0].summary];
  }
  expect(await seen()).toEqual([true, 'This article tells results.']);
  await turnTo('2030-06-07T12:00:00.000Z');
  expect(await seen()).toEqual([false, 'Words.']);
});
