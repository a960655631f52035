import { expect, test } from 'vitest';
import { homeView } from '../../../src/views/home/home.ts';
import { fixture, siteOf } from '../../support/archive.ts';

test('a postponed match shows no time, and a cancelled one is not next on court', () => {
  const date_time = '2021-06-09 18:00:00';
  const site = siteOf([
    fixture('Semi Final', 'ann', 'bea', { date_time, schedule: 'postponed' }),
    fixture('Semi Final', 'cat', 'dee', { date_time, schedule: 'cancelled' }),
  ]);
  expect(homeView(site).front.shown.play?.rows).toMatchObject([
    { id: 1, calledOff: 'Postponed', when: { time: null } },
  ]);
});
