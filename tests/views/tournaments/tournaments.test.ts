import { expect, test } from 'vitest';
import { catalogueView } from '../../../src/views/shell/catalogue.ts';
import { tournamentsView, tournamentYearView } from '../../../src/views/tournaments/tournaments.ts';
import { siteOf, tournament, win } from '../../support/archive.ts';

const site = siteOf([], {
  tournaments: [tournament(1), tournament(2, { city: 'Cairo', country: 'EGY' })],
});

const names = (listings: { name: string }[]) => listings.map(({ name }) => name);

test('the page opens on the latest year, and each year has a page of its own', () => {
  const { years, shown } = tournamentsView(site);
  expect(years).toEqual([
    { year: 2022, url: '/tournaments/2022', isShown: true },
    { year: 2021, url: '/tournaments/2021', isShown: false },
  ]);
  expect(shown).toMatchObject({ leading: [{ name: 'Open 2', place: 'Cairo, Egypt' }], months: [] });
  expect(names(tournamentYearView(site, 2021)!.shown!.leading)).toEqual(['Open 1']);
  expect(tournamentYearView(site, 2020)).toBeNull();
});

test('a full year leads with its big events, biggest first, and has each other in its month', () => {
  const tiers = ['Gold', 'World Championship', null, 'Bronze', ...Array(14).fill('Challenger 10')];
  const tournaments = tiers.map((tier, place) =>
    tournament(place + 1, { tier, end_date: `2021-0${place < 6 ? 3 : 4}-10` }),
  );
  const { title, leading, months } = tournamentsView(siteOf([], { tournaments })).shown!;
  expect([title, ...names(leading)]).toEqual([
    'The big events of 2021',
    ...['Open 2', 'Open 1', 'Open 4'],
  ]);
  expect(months.map(({ title, count }) => [title, count])).toEqual([
    ['April 2021', '12 tournaments'],
    ['March 2021', '3 tournaments'],
  ]);
});

test('a champion waits behind the switch while her title is fresh', () => {
  const shownOn = (venue_days: Record<number, string>) =>
    tournamentsView(siteOf([win('Final', 'bea', 'ann')], { venue_days })).shown!;
  const champion = [{ title: 'Women’s champion', name: 'Bea Two' }];
  expect(shownOn({ 1: '2021-06-12' })).toMatchObject({
    hasSwitch: true,
    leading: [{ champions: { shown: champion, hidden: [] } }],
  });
  expect(shownOn({})).toMatchObject({
    hasSwitch: false,
    leading: [{ champions: { shown: champion, hidden: champion } }],
  });
});

test('the menu’s catalogue is the same list', () => {
  expect(catalogueView(site).tournaments.map(({ url }) => url)).toEqual([
    '/matches/2/open-2',
    '/matches/1/open-1',
  ]);
});
