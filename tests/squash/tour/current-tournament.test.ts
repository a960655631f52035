import { expect, test } from 'vitest';
import { currentTournamentId } from '../../../src/squash/tour/current-tournament.ts';

const events = [
  { id: 2, startDate: '2023-06-01', endDate: '2023-06-07', timeZone: null },
  { id: 1, startDate: '2023-05-01', endDate: '2023-05-07', timeZone: 'America/Chicago' },
];

test.each([
  ['the one in progress, to its last day', '2023-05-07', 1],
  ['else the next', '2023-05-08', 2],
  ['the sooner of two to come', '2023-01-01', 1],
  ['else the latest', '2024-01-01', 2],
])('the current tournament is %s', (_, today, id) => {
  expect(currentTournamentId(events, () => today)).toBe(id);
});

test('a tournament ends by its venue’s day', () => {
  expect(currentTournamentId(events, (zone) => (zone ? '2023-05-07' : '2023-05-08'))).toBe(1);
});

test('an empty archive has no current tournament', () => {
  expect(currentTournamentId([], () => '2023-01-01')).toBeNull();
});
