import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { addDays, venueDay } from '../../../src/squash/time/venue-day.ts';
import { calendarPageView } from '../../../src/views/calendar/calendar-page.ts';
import {
  PLAYER_CALENDAR,
  playerCalendarView,
  seasonCalendarView,
} from '../../../src/views/calendar/subscriptions.ts';
import { icalendarOf, type CalendarView } from '../../../src/views/feeds/calendar.ts';
import { homeView } from '../../../src/views/home/home.ts';
import { tournamentsView } from '../../../src/views/tournaments/tournaments.ts';
import { fixture, player, siteOf, tournament, win } from '../../support/archive.ts';

const event = (id: number, name: string, start_date: string | null, end_date: string, more = {}) =>
  tournament(id, { name, start_date, end_date, ...more });

const EVENTS = [
  event(1, 'Old', '2028-03-01', '2028-03-05'),
  event(2, 'Spring', '2030-03-01', '2030-03-05'),
  event(3, 'June', '2030-06-03', '2030-06-09', { tier: 'Copper' }),
  event(4, 'Weekend', '2030-06-08', '2030-06-10', { tier: 'Challenger 10' }),
  event(5, 'Late June', '2030-06-20', '2030-06-24'),
  event(6, 'Undated', null, '2030-07-20'),
  event(7, 'Major', '2031-01-10', '2031-01-17', { tier: 'Platinum' }),
];
const MATCHES = [
  win('Final', 'ann', 'bea', { date_time: '2028-03-05 18:00:00' }),
  win('Final', 'ann', 'cat', { tourn_id: 2, date_time: '2030-03-05 18:00:00' }),
  fixture('Semi Final', 'ann', 'dee', { tourn_id: 3, date_time: '2030-06-08 18:00:00' }),
  fixture('Semi Final', 'cat', 'eve', { tourn_id: 3, date_time: '2030-06-08 19:00:00' }),
];

function siteOn(today: string, matches = MATCHES) {
  const days = EVENTS.flatMap(({ tourn_id, start_date, end_date }) => {
    const day = venueDay({ startDate: start_date, endDate: end_date }, today);
    return day ? [[tourn_id, day]] : [];
  });
  return siteOf(matches, {
    tournaments: EVENTS,
    players: [player('ann', { former_ids: ['a-one'] })],
    venue_days: Object.fromEntries(days),
    site: { current_tourn_id: 3 },
  });
}

const names = (listings: { name: string }[] = []) => listings.map(({ name }) => name);
const periodsOn = (today: string) =>
  calendarPageView(siteOn(today)).periods.map(({ title, tournaments }) => [
    title,
    ...names(tournaments),
  ]);
const titlesIn = (calendar: CalendarView | null) =>
  new ICAL.Component(ICAL.parse(icalendarOf(calendar!)))
    .getAllSubcomponents('vevent')
    .map((each) => each.getFirstPropertyValue('summary'));

test('the calendar has this week, and then each month', () => {
  expect(periodsOn('2030-06-04')).toEqual([
    ['This week', 'June', 'Weekend'],
    ['June 2030', 'Late June'],
    ['July 2030', 'Undated'],
    ['January 2031', 'Major'],
  ]);
  expect(periodsOn('2030-05-01')[0]).toEqual(['June 2030', 'June', 'Weekend', 'Late June']);
  expect(periodsOn('2030-07-18')[0]).toEqual(['This week', 'Undated']);
  expect(periodsOn('2031-01-18')).toEqual([]);
});

test('on every day, a tournament is in the archive once it is over, and until then in the calendar', () => {
  for (let today = '2030-05-28'; today < '2030-07-25'; today = addDays(today, 1)) {
    const site = siteOn(today);
    const over = EVENTS.filter(({ end_date }) => end_date < today).reverse();
    const ahead = calendarPageView(site).periods.flatMap(({ tournaments }) => tournaments);
    const { shown, years } = tournamentsView(site);
    expect(names(homeView(site).recent), today).toEqual(names(over));
    expect([...names(shown?.leading), 'Old'].sort()).toEqual(names(over).sort());
    expect(years.map(({ year }) => year)).toEqual([2030, 2028]);
    expect(names([...over, ...ahead]).sort()).toEqual(names(EVENTS).sort());
  }
});

test('the home page says what is next, with the next big event and without its own', () => {
  const nextOn = (today: string) => {
    const { next } = homeView(siteOn(today));
    return [next?.title, ...names(next?.tournaments)];
  };
  expect(nextOn('2030-06-04')).toEqual(['Coming up', 'Weekend', 'Late June', 'Major']);
  expect(nextOn('2030-06-08')[0]).toBe('Now and next');
  expect(homeView(siteOn('2031-02-01')).next).toBeNull();
});

test('the season’s calendar has the past year and all to come, with the matches in hand', () => {
  expect(titlesIn(seasonCalendarView(siteOn('2030-06-04')))).toEqual([
    ...['Spring', 'June', 'Ann One v Dee Four', 'Cat Three v Eve Five'],
    ...['Weekend', 'Late June', 'Undated, last day', 'Major'],
  ]);
});

test('a player’s calendar has her own matches, and is never empty between her events', () => {
  const hersOn = (today: string, id: string) => titlesIn(playerCalendarView(siteOn(today), id));
  expect(hersOn('2030-06-04', 'ann')).toEqual([
    ...['Spring', 'Ann One v Cat Three'],
    ...['June', 'Ann One v Dee Four'],
  ]);
  expect(hersOn('2035-01-01', 'bea')).toEqual(['Old', 'Ann One v Bea Two']);
});

test('a subscription outlives a merge', () => {
  const site = siteOn('2030-06-04');
  expect(PLAYER_CALENDAR.addresses(site)).toContain('/calendars/players/a-one.ics');
  expect(playerCalendarView(site, 'a-one')).toEqual(playerCalendarView(site, 'ann'));
  expect(playerCalendarView(site, 'nobody')).toBeNull();
});

test('no subscription tells a result', () => {
  const played = MATCHES.with(2, win('Semi Final', 'dee', 'ann', MATCHES[2]));
  const [before, after] = [MATCHES, played].map((matches) => {
    const site = siteOn('2030-06-08', matches);
    return [seasonCalendarView(site), playerCalendarView(site, 'ann')];
  });
  expect(after).toEqual(before);
});
