import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ratingOn } from '../../../src/squash/forecast/shown-rating.ts';
import { LATER_RANKINGS, rankingsView } from '../../../src/views/rankings/rankings.ts';
import { LATER_RATINGS, RATINGS, ratingsView } from '../../../src/views/ratings/ratings.ts';
import { toSite } from '../../../src/views/site.ts';
import { player, siteOf, snapshotOf, tournament, win } from '../../support/archive.ts';

const FIRST = [
  win('Semi Final', 'ann', 'cat'),
  win('Semi Final', 'bea', 'dee'),
  win('Final', 'ann', 'bea'),
];
const namesIn = (site) => ratingsView(site).ratings[0].rows.map(({ name }) => name);

test('one event years after the rest takes nobody off the table', () => {
  const before = namesIn(siteOf(FIRST));
  const after = namesIn(siteOf([...FIRST, win('Final', 'eve', 'fay', { tourn_id: 9 })]));
  expect(before).toHaveLength(4);
  expect(after.filter((name) => before.includes(name))).toEqual(before);
  expect(after).toHaveLength(6);
});

test('a player drops off after a year in which the tour played on', () => {
  const after = (months: number) => {
    const tournaments = Array.from({ length: months }, (_, month) =>
      tournament(month + 2, {
        end_date: new Date(Date.UTC(2021, 6 + month, 10)).toISOString().slice(0, 10),
      }),
    );
    const finals = tournaments.map(({ tourn_id }) => win('Final', 'ann', 'bea', { tourn_id }));
    return namesIn(siteOf([...FIRST, ...finals], { tournaments }));
  };
  expect(after(11)).toContain('Cat Three');
  expect(after(13)).toEqual(['Ann One', 'Bea Two']);
});

test('a table is in order, and shows each player’s one rating', async () => {
  const ids = ['ann', 'bea', 'cat', 'dee', 'eve', 'fay'];
  const pairs = fc.shuffledSubarray(ids, { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.property(fc.array(pairs, { minLength: 1, maxLength: 15 }), (finals) => {
      const site = siteOf(finals.map(([a, b], n) => win('Final', a, b, { tourn_id: n + 1 })));
      const { rows } = ratingsView(site).ratings[0];
      const points = rows.map(({ figures }) => Number(figures[0]));
      expect(points).toEqual(points.toSorted((a, b) => b - a));
      const places = rows.map(({ place }) => place);
      expect(places).toEqual(places.map((own) => places.indexOf(own) + 1));
      expect(places.map((place) => points[place - 1])).toEqual(points);
      expect(points).toEqual(rows.map(({ url }) => ratingOn(site.archive, url.slice(9)).points));
    }),
    { seed: 12, numRuns: 40 },
  );
});

test('movement is in places, and a fresh tournament’s waits behind the switch', () => {
  const later = [
    win('Final', 'cat', 'dee', { tourn_id: 2 }),
    win('Final', 'eve', 'ann', { tourn_id: 3 }),
  ];
  const earlier = ratingsView(siteOf(FIRST)).ratings[0].rows;
  const { rows, note } = ratingsView(siteOf([...FIRST, ...later])).ratings[0];
  expect(note).toBe('After play on 10 June 2023, with places moved since 10 June 2021.');
  const fresh = siteOf([...FIRST, ...later], { venue_days: { 3: '2023-06-11' } });
  const settled = RATINGS.view(fresh, {}).hidden.ratings;
  const before = later.filter(({ tourn_id }) => tourn_id !== 3);
  expect(settled![0]!.rows).toEqual(ratingsView(siteOf([...FIRST, ...before])).ratings[0]!.rows);
  for (const { name, place, climb } of rows) {
    const was = earlier.find((row) => row.name === name);
    expect(climb).toBe(was ? was.place - place : 'new');
  }
});

test('the latest world list stands with its movement, and ranks join the ratings', () => {
  const list = (date: string, ...ids: string[]) => ({
    draw: 'women' as const,
    date,
    entries: ids.map((id_name, index) => ({ id_name, rank: index + 1 })),
  });
  const site = toSite({
    ...snapshotOf(FIRST, { players: [player('eve')] }),
    rankings: [list('2021-06-01', 'bea', 'ann'), list('2021-07-01', 'ann', 'eve', 'bea', 'cat')],
  });
  const [{ ratings }, { rankings }] = [ratingsView(site), rankingsView(site)];
  expect(rankings[0].rows).toMatchObject([
    { name: 'Ann One', climb: 1 },
    { name: 'Eve Five', climb: 'new', url: null },
    { name: 'Bea Two', climb: -2 },
    { name: 'Cat Three', climb: null },
  ]);
  expect(Object.fromEntries(ratings[0].rows.map((row) => [row.name, row.figures[1]]))).toEqual({
    'Ann One': '1',
    'Bea Two': '3',
    'Cat Three': '4',
    'Dee Four': '–',
  });
});

test('an empty archive has no table', () => {
  const site = siteOf([]);
  expect([ratingsView(site).ratings, rankingsView(site).rankings]).toEqual([[], []]);
});

const crowd = (name: string, size: number) => Array.from({ length: size }, (_, n) => `${name}${n}`);
const pairsOf = (ids: string[], tourn_id: number) =>
  ids.flatMap((id, n) => (n % 2 ? win('Round 1', id, ids[n - 1]!, { tourn_id }) : []));

test('pages of 50 list each rated player once, on either side of the switch', () => {
  const site = siteOf([...pairsOf(crowd('old', 60), 1), ...pairsOf(crowd('new', 42), 2)], {
    venue_days: { 2: '2022-06-11' },
  });
  expect(LATER_RATINGS.addresses(site)).toEqual(['/ratings/2', '/ratings/3']);
  const views = [
    RATINGS.view(site, {}),
    ...['2', '3'].map((page) => LATER_RATINGS.view(site, { page })),
  ];
  const names = (side: 'shown' | 'hidden') =>
    views.map((view) => view[side].ratings[0]?.rows.map(({ name }) => name) ?? []);
  expect(names('shown').map(({ length }) => length)).toEqual([50, 50, 2]);
  expect(new Set(names('shown').flat()).size).toBe(102);
  expect(names('hidden').flat().sort()).toEqual(crowd('old', 60).sort());
  expect(views[1]!.hidden.ratings[0]!.pages).toEqual([
    { url: '/ratings#women', label: '1–50', isCurrent: false },
    { url: '/ratings/2#women', label: '51–60', isCurrent: true },
  ]);
});

test('players who have left the ratings add no page', () => {
  const since = Array.from({ length: 8 }, (_, n) =>
    win('Final', 'ann', 'bea', { tourn_id: n + 2 }),
  );
  const site = siteOf([...pairsOf(crowd('old', 60), 1), ...since]);
  expect([namesIn(site), LATER_RATINGS.addresses(site)]).toEqual([['Ann One', 'Bea Two'], []]);
});

test('a long world list is paged too', () => {
  const ids = crowd('ranked', 51);
  const entries = ids.map((id_name, index) => ({ id_name, rank: index + 1 }));
  const site = siteOf([], {
    players: ids.map((id) => player(id)),
    rankings: [{ draw: 'women', date: '2021-06-01', entries }],
  });
  expect(LATER_RANKINGS.addresses(site)).toEqual(['/rankings/2']);
  expect(LATER_RANKINGS.view(site, { page: '2' }).rankings).toMatchObject([
    { rows: [{ place: 51, name: 'ranked50' }], pages: [{ label: '1–50' }, { label: '51' }] },
  ]);
});
