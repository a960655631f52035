import { expect, test } from 'vitest';
import { DAY, dayView } from '../../../src/views/day/day.ts';
import { todayView } from '../../../src/views/day/today.ts';
import { fixture, siteOf, tournament, win } from '../../support/archive.ts';

const at = (moment: string) => ({ date_time: `2021-06-${moment}:00` });
const MATCHES = [
  fixture('Semi Final', 'ann', 'bea', at('09 19:00')),
  fixture('Semi Final', 'eve', 'fay', { ...at('09 17:00'), draw: 'men' }),
  win('Quarter Final', 'ann', 'cat', at('07 12:00')),
  fixture('Final', 'cat', 'dee', { ...at('09 18:00'), tourn_id: 2 }),
  fixture('Final', 'ann', 'dee'),
];

test('only known days have pages, which list each tournament’s draws by time', () => {
  const site = siteOf(MATCHES);
  expect(DAY.addresses(site)).toEqual(['/day/2021-06-07', '/day/2021-06-09']);
  expect(dayView(site, '2021-06-10')).toBeNull();
  expect(dayView(site, '2021-06-09')?.play).toMatchObject({
    title: 'Wednesday 9 June 2021',
    events: {
      shown: [{ matches: [{ id: 2 }, { id: 1 }] }, { name: 'Open 2', matches: [{ id: 4 }] }],
    },
    previous: { label: 'Mon 7 Jun', url: '/day/2021-06-07' },
    next: null,
  });
});

test('a row’s form leaves out results that are still fresh', () => {
  const formWith = (venue_days: Record<number, string>) =>
    dayView(siteOf(MATCHES, { venue_days }), '2021-06-09')?.play.events.hidden[0]?.matches[1]?.form;
  expect(formWith({})).toEqual(['W', '']);
  expect(formWith({ 1: '2021-06-09' })).toEqual(['', '']);
});

test.each([
  ['2021-06-07', 'Today’s play', 'Monday 7 June 2021'],
  ['2021-06-08', 'The next day of play', 'Wednesday 9 June 2021'],
  ['2021-06-12', 'The latest play', 'Wednesday 9 June 2021'],
])('on %s, /today is headed "%s"', (today, kicker, title) => {
  const site = siteOf(MATCHES.slice(0, 3), { venue_days: { 1: today } });
  expect(todayView(site).inHand.hidden).toMatchObject({ kicker, play: { title } });
});

test('tomorrow’s page stands as on its own morning, and the link to it warns', () => {
  const site = siteOf(MATCHES.slice(0, 3), { venue_days: { 1: '2021-06-07' } });
  expect(todayView(site).inHand.hidden.play?.next).toMatchObject({ isLater: true });
  const tomorrow = dayView(site, '2021-06-09')!.play;
  expect(tomorrow.events.hidden[0]?.matches).toMatchObject([{ id: 2 }, { id: 1 }]);
  expect(tomorrow.previous).toMatchObject({ isLater: false });
});

test('/today stays on a round with no day as its results are entered', () => {
  const semis = [win('Semi Final', 'ann', 'cat'), win('Semi Final', 'bea', 'dee')];
  const site = siteOf([...semis, fixture('Final', 'ann', 'bea')], {
    venue_days: { 1: '2021-06-09' },
  });
  const { shown, hidden } = todayView(site).inHand;
  expect([hidden.round?.session.title, shown.round?.session.title]).toEqual([
    'Semi-finals',
    'Final',
  ]);
});

test('/today falls back on a round, on the latest day, and on nothing', () => {
  const undated = siteOf([fixture('Semi Final', 'ann', 'bea')], {
    venue_days: { 1: '2021-06-09' },
  });
  expect(todayView(undated).inHand.hidden.round?.session.title).toBe('Semi-final');
  const between = siteOf(MATCHES.slice(0, 3), {
    tournaments: [tournament(2)],
    site: { current_tourn_id: 2 },
    venue_days: { 2: '2022-06-08' },
  });
  expect(todayView(between).inHand.hidden).toMatchObject({
    play: { title: 'Wednesday 9 June 2021' },
    awaited: { name: 'Open 2' },
  });
  expect(todayView(siteOf([])).inHand.hidden).toMatchObject({
    play: null,
    round: null,
    awaited: null,
  });
});
