import { parseFeed } from '@rowanmanning/feed-parser';
import { expect, test } from 'vitest';
import { readChanges, readSnapshot } from '../../../src/server/snapshot/snapshot.ts';
import { cardOfArticle } from '../../../src/views/cards/card-names.ts';
import { shareCardView } from '../../../src/views/cards/share-card.ts';
import { atomOf } from '../../../src/views/feeds/atom.ts';
import { calendarView, icalendarOf } from '../../../src/views/feeds/calendar.ts';
import { dailyView } from '../../../src/views/feeds/daily.ts';
import { feedView } from '../../../src/views/feeds/feed.ts';
import { advanceSite, toSite } from '../../../src/views/site.ts';
import { ANN_WINS, seededApp, START } from '../../support/test-app.ts';

const hour = (n: number) => `2030-05-01T${n}:00:00.000Z`;

/** Follows the archive as the warm renderer does, and checks it against a fresh reading. */
async function followedApp() {
  const api = await seededApp();
  let held = toSite(readSnapshot(api.store));
  function site() {
    held = advanceSite(held, readChanges(api.store, held.revision));
    expect(held.amendments).toEqual(toSite(readSnapshot(api.store)).amendments);
    return held;
  }
  async function edit(at: number, fields: object) {
    api.setClock(hour(at));
    expect((await api.owner.saveMatch({ id: 1, ...fields })).status).toBe(200);
  }
  return { ...api, site, edit };
}

test('a calendar event rises when it is moved, moved back or cancelled, and at no other edit', async () => {
  const { addMatch, site, edit, owner, setClock } = await followedApp();
  const edition = () => {
    const event = icalendarOf(calendarView(site(), 1)!).split('BEGIN:VEVENT')[2]!;
    return ['SEQUENCE', 'DTSTAMP'].map((name) => new RegExp(`${name}:(\\w+)`).exec(event)![1]);
  };
  await addMatch({ date_time: '2030-05-07 18:00', draft: true });
  await edit(10, { draft: false });
  await edit(10, { summary: 'Text', predictionString: 'One' });
  expect(edition()).toEqual(['0', '20000101T000000Z']);
  await edit(11, { date_time: '2030-05-07 19:00' });
  expect(edition()).toEqual(['1', '20300501T110000Z']);
  await edit(12, { date_time: '2030-05-07 18:00' });
  await edit(13, { schedule: 'cancelled' });
  expect(edition()).toEqual(['3', '20300501T130000Z']);

  setClock(hour(14));
  await owner.saveTournament({ tourn_id: 1, time_zone: 'Africa/Cairo' });
  expect(edition()).toEqual(['4', '20300501T140000Z']);
  await edit(15, { draft: true });
  await edit(15, { date_time: '2030-05-07 20:00' });
  await edit(16, { draft: false });
  expect(edition()).toEqual(['5', '20300501T160000Z']);
});

test('a corrected write-up keeps its id and first date, and raises the other', async () => {
  const { addMatch, site, edit } = await followedApp();
  const entry = () => parseFeed(atomOf(feedView(site()))).items[0]!;
  await addMatch({ summary: 'Frist' });
  const { id } = entry();
  await edit(10, { result: ANN_WINS });
  expect(entry().updated).toEqual(new Date(START));
  await edit(11, { summary: 'First' });
  expect(entry().updated).toEqual(new Date(hour(11)));
  await edit(12, { headline: 'One to watch' });
  const { title, published, updated } = entry();
  expect([entry().id, title, published, updated]).toEqual([
    id,
    'One to watch',
    new Date(START),
    new Date(hour(12)),
  ]);
});

test('articles join the feed and get a card, but one that tells results is only linked to', async () => {
  const { addMatch, site, owner, setClock } = await followedApp();
  await owner.post('/api/articles', { title: 'The draw', body: 'A hard quarter.', tourn_id: 1 });
  setClock(hour(10));
  await addMatch({ summary: 'Text', headline: 'One to watch' });
  setClock(hour(11));
  const told = { standfirst: 'One won.', body: 'One won.', tells_results: true, tourn_id: 1 };
  await owner.post('/api/articles', { title: 'Day one', ...told });
  const xml = atomOf(feedView(site()));
  expect(parseFeed(xml).items.map(({ title }) => title)).toEqual([
    'Day one',
    'One to watch',
    'The draw',
  ]);
  expect(xml).toContain('A hard quarter.');
  expect(xml).not.toContain('One won');
  expect(site().articles.map(cardOfArticle)).toEqual(['tournament-1', 'article-1']);
  expect(shareCardView(site(), 'article-1')?.headline).toBe('The draw');
});

test.each([
  ['changed back', { predictionString: 'One' }],
  ['withdrawn', { predictionString: '' }],
  ['postponed', { schedule: 'postponed' }],
  ['moved to another day', { date_time: '2030-05-02 20:00' }],
  ['made a draft', { draft: true }],
  ['deleted', null],
])('a digest is dated by its first pick, and on when the newest is %s', async (_, fields) => {
  const { addMatch, site, edit, owner, setClock, store } = await followedApp();
  const entry = () => dailyView(site()).entries[0];
  await owner.saveTournament({ tourn_id: 1, start_date: '2030-05-01', time_zone: 'UTC' });
  await addMatch({ date_time: '2030-05-01 20:00' });
  expect(entry()).toBeUndefined();
  setClock(hour(10));
  await addMatch({ date_time: '2030-05-01 21:00', rndName: 'Round 1', predictionString: 'One' });
  expect(entry()).toMatchObject({ published: hour(10), updated: hour(10) });
  await edit(11, { predictionString: 'One' });
  await edit(12, { predictionString: 'Two' });
  setClock(hour(13));
  if (fields) await edit(13, fields);
  else await store.write(() => store.matches.moveToTrash(1, hour(13)));
  expect(entry()).toMatchObject({ published: hour(10), updated: hour(13) });
});

test('an empty feed is dated from when the archive was first opened', async () => {
  const { store, setClock } = await seededApp();
  for (const at of [10, 11]) {
    setClock(hour(at));
    await store.write(() => store.amendments.noteOpening());
  }
  for (const view of [feedView, dailyView])
    expect(parseFeed(atomOf(view(toSite(readSnapshot(store))))).updated).toEqual(
      new Date(hour(10)),
    );
});
