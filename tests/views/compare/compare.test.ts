import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { playersNamed } from '../../../src/islands/compare/pick-player.ts';
import { chanceFromRatings, forecastOf } from '../../../src/squash/forecast/index.ts';
import { comparedPlayer, listedPlayers, toursOf } from '../../../src/views/compare/compare.ts';
import { comparisonOf, asThisMorning } from '../../../src/views/compare/comparison.ts';
import { ratingFrom } from '../../../src/views/compare/outlook.ts';
import { forecastView } from '../../../src/views/matches/forecast.ts';
import { dayAfter } from '../../../src/squash/forecast/rating.ts';
import {
  fixture,
  lastMatchOf,
  player,
  SCORES,
  siteOf,
  tournament,
  win,
} from '../../support/archive.ts';

/** As a browser gets it. */
const fileOf = (site, id: string) => JSON.parse(JSON.stringify(comparedPlayer(site, id)));
const compare = (site, a: string, b: string, now = '2030-01-01') =>
  comparisonOf(fileOf(site, a), fileOf(site, b), toursOf(site.archive), new Date(now));

test('the chance is that of a fixture between the two in a new event', async () => {
  const pair = fc.shuffledSubarray(['ann', 'bea', 'cat', 'dee'], { minLength: 2, maxLength: 2 });
  const result = fc.tuple(pair, fc.constantFrom(SCORES['3-0'], SCORES['3-1']), fc.boolean());
  const histories = fc.array(result, { minLength: 1, maxLength: 8 });
  const waits = fc.oneof(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 5000 }));
  await fc.assert(
    fc.property(histories, waits, (results, wait) => {
      const past = results.map(([[a, b], score, isSeeded], n) =>
        win('Final', a, b, { tourn_id: n + 1, score, seed_one: isSeeded ? '1' : null }),
      );
      const [a, b] = results[0][0];
      const day = dayAfter(`${2020 + results.length}-06-10`, wait);
      const { archive, match } = lastMatchOf([...past, fixture('Final', a, b, { tourn_id: 99 })], {
        tournaments: [tournament(99, { start_date: day, end_date: day })],
      });
      const site = siteOf(past);
      const [one, two] = [a, b].map((id) =>
        ratingFrom(fileOf(site, id).outlook, toursOf(site.archive).women, day),
      );
      expect(chanceFromRatings(one, two, 5)).toBeCloseTo(forecastOf(archive, match).chanceOne, 3);
      const percents = forecastView(archive, match).sides.map(({ percent }) => percent);
      expect(compare(site, a, b, `${day}T12:00`).forecast.percents).toEqual(percents);
      expect(compare(site, b, a, `${day}T12:00`).forecast.percents).toEqual(percents.toReversed());
    }),
    { seed: 12, numRuns: 60 },
  );
});

const RIVALRY = [
  win('Final', 'ann', 'bea'),
  win('Final', 'ann', 'bea', { tourn_id: 2, status: 'walkover' }),
  win('Final', 'ann', 'bea', { tourn_id: 3, score: SCORES['3-1'] }),
  win('Final', 'cat', 'dee', { tourn_id: 4 }),
];

test('meetings read the same from either side, with the earlier record counted', () => {
  const players = [
    player('ann', { earlier_records: [{ opponent: 'bea', wins: 1, losses: 4 }] }),
    player('bea', { earlier_records: [{ opponent: 'ann', wins: 4, losses: 1 }] }),
  ];
  const site = siteOf(RIVALRY, { players });
  const { meetings } = compare(site, 'bea', 'ann');
  expect(meetings).toEqual(compare(site, 'ann', 'bea').meetings);
  expect(meetings.summary).toBe(
    'Bea Two leads 4–3, counting 4–1 from before this archive. Not counted: one walkover.',
  );
  expect(meetings.rows.map(({ score }) => score)).toEqual([
    SCORES['3-1'],
    'walkover',
    SCORES['3-0'],
  ]);
  expect(compare(site, 'ann', 'cat').meetings.summary).toBe(
    'This archive has no match between them.',
  );
});

test('counts say what they span, and a true head-to-head counts no meeting twice', () => {
  const { meetings, rows } = compare(siteOf(RIVALRY), 'ann', 'bea');
  expect(meetings.summary).toContain('leads 2–0 in meetings covered here since 2021.');
  for (const label of ['Won and lost', 'Titles'])
    expect(rows.find((row) => row.label === label).cells[0].detail).toBe('covered here since 2021');

  const whole = { wins: 3, losses: 1, before: '2024-01-01' };
  const players = [
    player('ann', { earlier_records: [{ opponent: 'bea', wins: 3, losses: 1, whole }] }),
  ];
  expect(compare(siteOf(RIVALRY, { players }), 'ann', 'bea').meetings.summary).toContain(
    'Ann One leads 3–1, counting 1–1',
  );
});

test('without her fresh results, a player stands as she did before them', () => {
  const site = siteOf(RIVALRY, { venue_days: { 3: '2023-06-11' } });
  const earlier = siteOf(RIVALRY.filter(({ tourn_id }) => tourn_id !== 3));
  const { won, lost, titles, rating, meetings } = comparedPlayer(earlier, 'ann')!;
  const ann = comparedPlayer(site, 'ann')!;
  expect(ann.meetings.map(({ isFresh }) => isFresh)).toEqual([true, false, false]);
  expect(asThisMorning(ann)).toMatchObject({ won, lost, titles, rating, meetings });
  expect(comparedPlayer(siteOf(RIVALRY), 'ann')!.settled).toBeUndefined();
});

test('a man and a woman stand side by side, with no forecast', () => {
  const players = [
    player('ann', { born: '2000-06-01', hand: 'left' }),
    ...['al', 'bo'].map((id) => player(id, { gender: 1 })),
  ];
  const site = siteOf([...RIVALRY, win('Final', 'al', 'bo', { draw: 'men' })], { players });
  const { forecast, meetings, rows } = compare(site, 'ann', 'al');
  expect(forecast).toEqual({ percents: null, note: expect.stringContaining('never meet') });
  expect(meetings).toBeNull();
  expect(rows.slice(-2)).toEqual([
    { label: 'Age', cells: [{ text: '29' }, { text: '–' }] },
    { label: 'Plays', cells: [{ text: 'Left-handed' }, { text: '–' }] },
  ]);
});

test('a player known only from a draft is in no file', () => {
  const ann = player('ann', { earlier_records: [{ opponent: 'eve', wins: 1, losses: 0 }] });
  const site = siteOf(RIVALRY, { players: [ann, player('eve')] });
  expect(comparedPlayer(site, 'eve')).toBeNull();
  expect(JSON.stringify([listedPlayers(site), fileOf(site, 'ann')])).not.toMatch(/"eve"/);
});

test('a name is found by its parts, its other spellings, and without accents', () => {
  const players = [
    { id: 'joanna', name: 'Joanna Öne', country: null },
    { id: 'ann', name: 'Ann El Two', country: null, aliases: ['Annie Three'] },
  ];
  const found = (typed: string) => playersNamed(players, typed).map(({ id }) => id);
  expect(found('ann')).toEqual(['ann', 'joanna']);
  expect(found('one jo')).toEqual(['joanna']);
  expect([found('eltwo'), found('three'), found('?')]).toEqual([['ann'], ['ann'], []]);
});
