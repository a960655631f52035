import { expect, test } from 'vitest';
import { followCalendar } from '../../../src/server/clock-work.ts';
import { rankingsView } from '../../../src/views/rankings/rankings.ts';
import { advanceSite, toSite } from '../../../src/views/site.ts';
import { refusalOf, seededApp } from '../../support/test-app.ts';
import { saveList } from './lists.ts';

test('a list waits for its day, whose coming is one change that sends no record', async () => {
  const api = await seededApp();
  const { store, visitor, setClock } = api;
  await saveList(api, ['ann-one', 'bea-two'], { date: '2030-05-01' });
  await saveList(api, ['bea-two', 'ann-one'], { date: '2030-05-20' });
  const site = toSite(await visitor.read('/api/snapshot'));
  const turnTo = async (instant: string) => {
    setClock(instant);
    await followCalendar(store);
    const changes = await visitor.read(`/api/snapshot?since=${site.revision}`);
    expect([changes.matches, changes.rankings]).toEqual([[], undefined]);
    advanceSite(site, changes);
    return rankingsView(site).rankings[0]!.rows[0]!.name;
  };
  expect(await turnTo('2030-05-01T09:00:00Z')).toBe('Ann One');
  expect(await turnTo('2030-05-19T23:59:00Z')).toBe('Ann One');
  const before = store.revision();
  expect(await turnTo('2030-05-20T00:00:00Z')).toBe('Bea Two');
  await turnTo('2030-05-21T00:00:00Z');
  expect(store.revision()).toBe(before + 1);
});

test('a list with a mistyped year is refused, saved or imported', async () => {
  const api = await seededApp();
  const saved = await saveList(api, ['ann-one'], { date: '2031-04-29' });
  const imported = await api.owner.post(
    '/api/import?as=ranking&date=2031-04-29',
    '1 Ann One\n2 Bea Two',
  );
  expect(refusalOf(saved)).toEqual([400, 'date']);
  for (const { body } of [saved, imported])
    expect(body.error.message).toContain(
      'list of 29 April 2031 is dated more than a month from today',
    );
  expect(await api.owner.read('/api/rankings')).toEqual([]);
});
