import { expect, test } from 'vitest';
import { PREVIEW } from '../../src/views/preview/preview.ts';
import type { Route } from '../../src/views/route.ts';
import { allPages, ROUTES } from '../../src/views/routes.ts';
import { viewOf } from '../../src/views/site-source.ts';
import { MATCH_LIST } from '../../src/views/tournaments/match-list.ts';
import { siteOf, tournament, win } from '../support/archive.ts';

const site = siteOf([win('Final', 'bea', 'ann', { date_time: '2021-06-09 23:30:00' })], {
  tournaments: [tournament(1, { name: '🏆', time_zone: 'America/Chicago' })],
});
const paramsOf = (route: Route) => route.addresses(site).map(route.paramsOf);

test('a preview’s address has the venue’s day and does not name the winner first', () => {
  expect(paramsOf(PREVIEW)).toEqual([
    { id: '1', tournament: '1', date: '2021-06-09', matchup: 'ann-vs-bea' },
  ]);
});

test('a tournament with no letters in its name still has an address', () => {
  expect(paramsOf(MATCH_LIST)).toEqual([{ id: '1', slug: 'tournament' }]);
});

test('every address fits its route and has a view, and no two routes share a file', () => {
  for (const route of ROUTES)
    for (const params of paramsOf(route))
      expect(route.view(site, params), route.pattern).not.toBeNull();
  const files = allPages(site).map(({ file }) => file);
  expect(files).toEqual([...new Set(files)]);
});

test('an address that does not fit its route is refused', () => {
  expect(() => MATCH_LIST.paramsOf('/matches/1')).toThrow(
    'The address /matches/1 does not fit its route, /matches/[id]/[slug].',
  );
});

test('a page cannot read another route’s view', async () => {
  await expect(viewOf(MATCH_LIST, { routePattern: '/about', params: {} })).rejects.toThrow(
    'The page /about reads the view of /matches/[id]/[slug], not its own.',
  );
});
