import { expect, test } from 'vitest';
import { pickDeadline } from '../../../src/squash/picks/deadline.ts';
import { fixture, lastMatchOf } from '../../support/archive.ts';

test("a match starts at the venue's time, to the second", () => {
  const { match } = lastMatchOf([
    fixture('Final', 'ann', 'bea', { date_time: '2021-01-10 18:00:30' }),
  ]);
  expect(pickDeadline(match, { timeZone: 'Africa/Cairo' })).toBe('2021-01-10T16:00:30.000Z');
});
