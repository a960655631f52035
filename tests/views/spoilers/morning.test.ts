import { expect, test } from 'vitest';
import { toSite, advanceSite } from '../../../src/views/site.ts';
import { hasUnknownResult, mayShowPairing, morningOf } from '../../../src/views/spoilers/index.ts';
import { fixture, siteOf, snapshotOf, win } from '../../support/archive.ts';

const on = (day: string) => ({ date_time: `2021-06-${day} 18:00:00` });
const today = (day: string) => ({ venue_days: { 1: `2021-06-${day}` } });

test.each([
  ['07', true],
  ['08', false],
  ['09', true],
])('a final entered ahead of its semi-final’s result shows on the %sth: %s', (day, shows) => {
  const matches = [fixture('Semi Final', 'ann', 'cat', on('08')), fixture('Final', 'ann', 'bea')];
  expect(mayShowPairing(siteOf(matches, today(day)), { id: 2 })).toBe(shows);
});

test.each([
  ['is still to come', fixture('Final', 'ann', 'bea', on('10')), true],
  ['is due', fixture('Final', 'ann', 'bea', on('09')), false],
  ['has a result', win('Final', 'ann', 'bea'), false],
])('a result with no day, when a later round %s', (_, later, isUnknown) => {
  const semi = win('Semi Final', 'ann', 'cat', { result_entered_at: '2021-06-09T12:00:00Z' });
  const site = siteOf([semi, later], today('09'));
  expect(hasUnknownResult(site, site.archive.matches.get(1)!)).toBe(isUnknown);
});

test('the morning site lasts, and follows an edit to a match whose result it hides', () => {
  const played = (summary: string) =>
    snapshotOf([win('Semi Final', 'ann', 'cat', { ...on('09'), summary })], today('09'));
  const site = toSite(played('First words.'));
  const morning = morningOf(site);
  expect(morning.archive.matches.get(1)?.writeUp).toBe('First words.');
  expect(morningOf(advanceSite(site, played('Better words.')))).toBe(morning);
  expect(morning.archive.careerOf('ann')).toMatchObject([
    { writeUp: 'Better words.', outcome: { status: 'upcoming' } },
  ]);
});
