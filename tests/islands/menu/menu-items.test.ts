import { expect, test } from 'vitest';
import {
  $menuConfiguration,
  addressOf,
  isActive,
  menuOf,
} from '../../../src/islands/menu/menu-items.ts';
import { loadTournaments } from '../../../src/stores/catalogue.ts';

const yearOf = (id) => (id >= 24 ? 2023 : id >= 13 ? 2022 : 2021);
const tournaments = Array.from({ length: 29 }, (_, index) => index + 1)
  .filter((id) => id !== 2 && id !== 3)
  .map((id) => ({
    tourn_id: id,
    name: `Cup ${id}`,
    year: yearOf(id),
    tFormat: '64',
    url: `/matches/${id}/cup-${id}`,
  }));
await loadTournaments(Promise.resolve({ current_tourn_id: 29, tournaments }));
const { parentMenu } = $menuConfiguration.get();

test('the menu lists Back, Home, Current Tournament, Tournaments, the sections, About and Contact', () => {
  expect(parentMenu.map(({ label, link }) => [label, link])).toEqual([
    ['Back', undefined],
    ['Home', '/'],
    ['Current Tournament', '/matches/29/cup-29'],
    ['Tournaments', '/tournaments'],
    ['Today', '/today'],
    ['Articles', '/articles'],
    ['Players', '/players'],
    ['Ratings', '/ratings'],
    ['Record', '/record'],
    ['About', '/about'],
    ['Contact', '/about#contact'],
  ]);
});

test('years come from the data, newest first: 27 tournaments show as 6, 11 and 10', () => {
  const years = parentMenu[3].childMenu;
  expect(years.map((year) => [year.label, year.grandChildMenu.length])).toEqual([
    ['2023', 6],
    ['2022', 11],
    ['2021', 10],
  ]);
  expect(years[2].grandChildMenu[0]).toEqual({ label: 'Cup 1', link: '/matches/1/cup-1' });
});

test('with no tournaments, Current Tournament leads to the list page', () => {
  expect(menuOf({ current: null, years: [] }, {}).parentMenu[2].link).toBe('/tournaments');
});

test('an item is active when it or one under it is the page', () => {
  const active = (items) =>
    items.filter((item) => isActive(item, ['/matches/13/cup-13'])).map(({ label }) => label);
  expect(active(parentMenu)).toEqual(['Tournaments']);
  expect(active(parentMenu[3].childMenu)).toEqual(['2022']);
});

test('params become query parameters', () => {
  expect(addressOf({ link: '/about' })).toBe('/about');
  expect(addressOf({ link: '/about', params: { q: 'a&b' } })).toBe('/about?q=a%26b');
  expect(addressOf({ link: '/about#contact', params: { q: '1' } })).toBe('/about?q=1#contact');
});
