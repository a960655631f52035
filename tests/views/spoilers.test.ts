import { expect, test } from 'vitest';
import { advanceSite, toSite } from '../../src/views/site.ts';
import { allPages } from '../../src/views/routes.ts';
import { fixture, snapshotOf, win } from '../support/archive.ts';
import { renderedAfter } from '../support/backlog.ts';

const PLAY = [
  win('Semi Final', 'ann', 'bea', { date_time: '2021-06-08 18:00:00' }),
  win('Final', 'ann', 'cat', { date_time: '2021-06-10 18:00:00' }),
];

test.each([
  ['the next day', { 1: '2021-06-11' }],
  ['the end of freshness', {}],
])('%s reaches every page that it changes', (_name, venue_days) => {
  const later = fixture('Final', 'ann', 'bea', { tourn_id: 2 });
  const snapshot = snapshotOf([...PLAY, later], { venue_days: { 1: '2021-06-08' } });
  const tick = { ...snapshot, since: 1, players: [], tournaments: [], matches: [], venue_days };
  const before = toSite(snapshot);
  const after = advanceSite(toSite(snapshot), tick);
  const changed = allPages(after)
    .filter(({ view }) => JSON.stringify(view(before)) !== JSON.stringify(view(after)))
    .map(({ file }) => file);
  expect(changed).not.toEqual([]);
  expect(renderedAfter(before, tick).sort()).toEqual(changed.sort());
});
