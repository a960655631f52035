import { expect, test } from 'vitest';
import { followCalendar, publishDueDrafts, startClockWork } from '../../src/server/clock-work.ts';
import { toSite } from '../../src/views/site.ts';
import { hasUnknownResult } from '../../src/views/spoilers/index.ts';
import { refusalOf, seededApp } from '../support/test-app.ts';

const DUE = '2030-05-02T09:00:00.000Z';

test('a timed draft goes out at its moment, as an ordinary change', async () => {
  const { store, visitor, addMatch, setClock, wait } = await seededApp();
  await addMatch({ publish_at: '2030-05-02T11:00:00+02:00', summary: 'Soon.' });
  await addMatch({ rndName: 'Round 1', draft: true });
  const announced: number[] = [];
  store.onChange((revision) => announced.push(revision));
  setClock('2030-05-02T08:59:59Z');
  await publishDueDrafts(store);
  expect(announced).toEqual([]);
  wait(1);
  await publishDueDrafts(store);
  expect(announced).toEqual([store.revision()]);
  expect((await visitor.read('/api/snapshot')).matches).toMatchObject([
    { id: 1, draft: false, publish_at: null, summaryExists: 1, written_at: DUE },
  ]);
});

test('starting catches up on a draft that fell due meanwhile', async () => {
  const { store, addMatch, setClock } = await seededApp();
  await addMatch({ publish_at: DUE });
  setClock('2030-05-03T00:00:00Z');
  startClockWork(store)();
  expect(await store.exclusive(() => store.matches.isPublished(1))).toBe(true);
});

test("the current tournament follows the venue's calendar, unless one is pinned", async () => {
  const { store, owner, visitor, setClock } = await seededApp();
  await owner.saveTournament({ tourn_id: 1, time_zone: 'America/New_York' });
  await owner.saveTournament({ name: 'Cup', start_date: '2030-06-01', end_date: '2030-06-07' });
  const currentAt = async (instant: string) => {
    setClock(instant);
    await followCalendar(store);
    return (await visitor.read('/api/snapshot')).site.current_tourn_id;
  };
  expect(await currentAt('2030-05-08T09:59:00Z')).toBe(1);
  expect(await currentAt('2030-05-08T10:00:00Z')).toBe(2);
  expect(await currentAt('2031-01-01T00:00:00Z')).toBe(2);
  await owner.post('/api/site', { pinned_tourn_id: 1 });
  expect(await currentAt('2031-01-02T00:00:00Z')).toBe(1);
  const unknown = await owner.post('/api/site', { pinned_tourn_id: 9 });
  expect(refusalOf(unknown)).toEqual([400, 'pinned_tourn_id']);
});

test("a day's turn is saved only near a tournament, at its venue's 06:00, and after any gap", async () => {
  const { store, owner, visitor, setClock } = await seededApp();
  const june = { start_date: '2030-06-01', end_date: '2030-06-07' };
  await owner.saveTournament({ tourn_id: 1, time_zone: 'America/New_York', ...june });
  const turnTo = async (instant: string) => {
    const before = store.revision();
    setClock(instant);
    await followCalendar(store);
    const { venue_days, revision } = await visitor.read(`/api/snapshot?since=${before}`);
    return [venue_days?.[1], revision - before];
  };
  expect(await turnTo('2030-05-20T12:00:00Z')).toEqual(['2030-05-30', 0]);
  expect(await turnTo('2030-06-04T09:59:00Z')).toEqual(['2030-06-03', 1]);
  expect(await turnTo('2030-06-10T09:59:00Z')).toEqual(['2030-06-09', 1]);
  expect(await turnTo('2030-06-10T10:00:00Z')).toEqual([undefined, 1]);
  expect(await turnTo('2030-06-11T12:00:00Z')).toEqual([undefined, 0]);
});

test('a result with no day is unknown until the first 06:00 after its entry, slips aside', async () => {
  const { store, owner, visitor, addMatch, setClock } = await seededApp();
  await owner.saveTournament({ tourn_id: 1, time_zone: 'UTC', start_date: '2030-05-01' });
  await addMatch({ rndName: 'Semi Final' });
  const isUnknownAt = async (instant: string) => {
    setClock(`2030-05-${instant}:00Z`);
    await followCalendar(store);
    const site = toSite(await visitor.read('/api/snapshot'));
    return hasUnknownResult(site, site.archive.matches.get(1)!);
  };
  const enter = (winner: string | null) =>
    owner.saveMatch({
      id: 1,
      rndName: 'Semi Final',
      result: winner && { winner, score: '11-1, 11-1, 11-1' },
    });

  await enter('ann-one');
  await enter(null);
  expect(await isUnknownAt('03T01:00')).toBe(false);
  await enter('ann-one');
  expect(await isUnknownAt('03T05:59')).toBe(true);
  expect(await isUnknownAt('03T06:00')).toBe(false);
  await enter('bea-two');
  expect(await isUnknownAt('03T09:00')).toBe(false);
});
