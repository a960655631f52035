import { expect, test } from 'vitest';
import { matchListParams, previewParams } from '../../src/views/page-params.ts';
import { siteOf, tournament, win } from '../support/archive.ts';

const site = siteOf([win('Final', 'bea', 'ann', { date_time: '2021-06-09 23:30:00' })], {
  tournaments: [tournament(1, { name: '🏆', time_zone: 'America/Chicago' })],
});

test('a preview’s address has the venue’s day and does not name the winner first', () => {
  expect(previewParams(site)).toEqual([
    { params: { id: '1', tournament: '1', date: '2021-06-09', matchup: 'ann-vs-bea' } },
  ]);
});

test('a tournament with no letters in its name still has an address', () => {
  expect(matchListParams(site)).toEqual([{ params: { id: '1', slug: 'tournament' } }]);
});
