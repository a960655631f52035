import { expect, test } from 'vitest';
import { ROUTES } from '../../../src/views/routes.ts';
import { fixture, siteOf, tournament, win } from '../../support/archive.ts';

const YEARS = [2018, 2019, 2020, 2021];
const tournaments = YEARS.map((year) => tournament(year, { end_date: `${year}-06-10` }));
const EARLIER = [
  win('Semi Final', 'ann', 'bea', { tourn_id: 2018 }),
  win('Final', 'cat', 'dee', { tourn_id: 2020 }),
];

/** The files of search and the menu that differ between two archives. */
function changed(before, after): string[] {
  const [was, is] = [before, after].map((added) => siteOf([...EARLIER, ...added], { tournaments }));
  return ROUTES.filter(({ pattern }) => /^\/(search|menu)\//.test(pattern))
    .flatMap((route) => route.pages(is))
    .filter(({ view }) => JSON.stringify(view(was)) !== JSON.stringify(view(is)))
    .map(({ file }) => file);
}

const final = fixture('Final', 'cat', 'dee', { tourn_id: 2021 });

test('a fixture changes only the file of its year, even as its players’ first of the year', () => {
  expect(changed([], [final])).toEqual(['/search/matches/2021.json']);
});

test('a result or a pick changes none', () => {
  const { result } = win('Final', 'dee', 'cat');
  expect(changed([final], [{ ...final, result, predictionString: '3-0 Cat' }])).toEqual([]);
});
