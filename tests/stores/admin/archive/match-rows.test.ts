import { expect, test } from 'vitest';
import { byRound, marksOf } from '../../../../src/stores/admin/archive/match-rows.ts';

const PLAIN: any = { draft: false, schedule: 'scheduled', summary: '', result: null };

test.each([
  [{}, []],
  [{ draft: true, summary: 'Words.' }, ['Draft', 'Write-up']],
  [{ draft: true, publish_at: '2030-05-01T09:00:00Z' }, ['Timed']],
  [{ schedule: 'postponed' }, ['Postponed']],
  [{ schedule: 'cancelled' }, ['Cancelled']],
  [{ result: { winner: 'ann-one' } }, ['Result']],
])('a match with %j is marked %j', (fields, marks) => {
  expect(marksOf({ ...PLAIN, ...fields })).toEqual(marks);
});

test('the latest round comes first, each in order of play', () => {
  const matches: any[] = [
    { id: 1, rndName: 'Semi Final', date_time: '2030-05-06 19:00:00' },
    { id: 2, rndName: 'Final', date_time: '2030-05-07 18:00:00' },
    { id: 3, rndName: 'Semi Final', date_time: '2030-05-06 18:00:00' },
  ];
  expect(byRound(matches).map(([round, own]) => [round, own.map(({ id }) => id)])).toEqual([
    ['Final', [2]],
    ['Semi Final', [3, 1]],
  ]);
});
