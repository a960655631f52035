import { expect, test } from 'vitest';
import { currentTournamentId } from '../../../src/squash/tour/current-tournament.ts';

const events = [
  { id: 2, startDate: '2023-06-01', endDate: '2023-06-07', timeZone: null, tier: null },
  {
    id: 1,
    startDate: '2023-05-01',
    endDate: '2023-05-07',
    timeZone: 'America/Chicago',
    tier: null,
  },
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

const week = (id: number, tier: string | null, first: number, last: number) => ({
  ...{ id, tier, timeZone: null },
  ...{ startDate: `2023-05-${first}`, endDate: `2023-05-${last}` },
});
const CROWDED = [
  week(1, 'Challenger 5', 10, 14),
  week(2, 'Challenger 10', 10, 15),
  week(3, null, 11, 16),
  week(4, 'Platinum', 12, 18),
  week(5, 'Challenger 5', 17, 20),
];

test.each([
  ['the bigger of two that start together is next', '01', 2],
  ['one in progress comes before a bigger one to come', '10', 2],
  ['one with no tier comes before a Challenger', '11', 3],
  ['the biggest in progress is current', '12', 4],
  ['a small one takes over while it goes on', '19', 5],
  ['the biggest of the last week is the latest', '30', 4],
])('%s', (_, day, id) => {
  expect(currentTournamentId(CROWDED, () => `2023-05-${day}`)).toBe(id);
});

test('a big event is not the latest for long', () => {
  const past = [week(1, 'Platinum', 10, 14), week(2, 'Challenger 5', 17, 21)];
  expect(currentTournamentId(past, () => '2023-06-01')).toBe(2);
});
