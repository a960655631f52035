import { expect, test } from 'vitest';
import { matchListView } from '../../../src/views/tournaments/match-list.ts';
import { allPages } from '../../../src/views/routes.ts';
import { fixture, SCORES, siteOf, tournament, win } from '../../support/archive.ts';

const on = (day: number) => ({ date_time: `2021-06-${`${day}`.padStart(2, '0')} 18:00:00` });
const PLAYED = [
  win('Quarter Final', 'ann', 'eve', on(8)),
  win('Quarter Final', 'cat', 'fay', on(8)),
  win('Semi Final', 'ann', 'cat', on(9)),
  win('Semi Final', 'bea', 'dee', on(9)),
  win('Final', 'ann', 'bea', on(10)),
];
const viewOn = (today: string | null, sketches = PLAYED) =>
  matchListView(siteOf(sketches, { venue_days: today ? { 1: today } : {} }), 1)!;
const opened = (view: ReturnType<typeof viewOn>) =>
  view.sessions.hidden.find(({ isInHand }) => isInHand)!;

test('rounds stand in for unknown days, and a round with a match missing says so', () => {
  const view = viewOn('2021-06-09', [
    win('Semi Final', 'ann', 'cat', on(8)),
    fixture('Final', 'ann', 'bea', { summary: 'Close.' }),
  ]);
  expect(view.sessions.hidden).toMatchObject([
    {
      title: 'Tuesday 8 June',
      short: ['Tue', '8'],
      page: { url: '/day/2021-06-08' },
      isInHand: false,
    },
    { title: 'Final', page: null, isInHand: true, matches: [{ hasWriteUp: true }] },
  ]);
  expect(view.draws.shown[0]?.shortfall).toBe('Matches in the archive: 1 of 2 in the semi-finals.');
  expect(matchListView(siteOf([]), 2)).toBeNull();
});

test('the page opens on the day in hand, and names the finalists from the final’s morning on', () => {
  expect(opened(viewOn('2021-06-09'))).toMatchObject({ title: 'Wednesday 9 June' });
  for (const today of ['2021-06-10', '2021-06-12']) {
    expect(opened(viewOn(today))).toMatchObject({ matches: [{ id: 5, scoreboard: null }] });
  }
  expect(opened(viewOn(null))).toMatchObject({ matches: [{ id: 5, isFresh: false }] });
  expect([viewOn('2021-06-12').hasSwitch, viewOn(null).hasSwitch]).toEqual([true, false]);
});

test('with results hidden, the bracket stands as it did this morning', () => {
  const ahead = (today: string | null) =>
    viewOn(today).draws.hidden[0]!.bracket!.rounds.map(({ slots }) =>
      slots.flatMap((slot) => (slot.kind === 'ahead' ? slot.lines.map(({ words }) => words) : [])),
    );
  expect(ahead('2021-06-09')[2]!.sort()).toEqual(['Ann One or Cat Three', 'Bea Two or Dee Four']);
  const [, semis, final] = ahead('2021-06-08');
  expect(semis).toContain('Ann One or Eve Five');
  expect(final).not.toContain('Ann One or Cat Three');
  expect(ahead(null).flat()).toEqual([]);
});

test('the masthead gives what is known, and a calendar until the last day is over', () => {
  const billed = tournament(1, { tier: 'Gold', holders: { women: 'Ann One' } });
  expect(matchListView(siteOf([], { tournaments: [billed] }), 1)?.billing.details).toEqual([
    { label: 'Tier', text: 'Gold' },
    { label: 'Final day', text: '10 June 2021' },
    { label: 'Women’s holder', text: 'Ann One' },
  ]);
  const calendars = ['2021-06-10', '2021-06-11', null].map(
    (day) => viewOn(day).billing.calendarUrl,
  );
  expect(calendars).toEqual(['/calendars/1.ics', null, null]);
});

test('a group match is never given a round’s number', () => {
  const groups = [{ name: 'A', players: ['bea', 'ann', 'cat', 'dee'] }];
  const site = siteOf([win('Round 2', 'bea', 'ann'), fixture('Round 3', 'bea', 'cat')], {
    tournaments: [tournament(1, { draws: { women: { format: '508', groups, best_of: {} } } })],
  });
  expect(matchListView(site, 1)?.sessions.shown).toMatchObject([{ title: 'Group stage' }]);
  const everything = JSON.stringify(allPages(site).map((page) => page.view(site)));
  expect(everything).toContain('Women’s group stage');
  expect(everything.match(/.{0,60}(Round [123]|(first|second|third) round).{0,20}/gi)).toBeNull();
});

test('a group’s table leaves out the knockout rounds', () => {
  const groups = [{ name: 'A', players: ['bea', 'ann'] }];
  const site = siteOf(
    [win('Round 1', 'bea', 'ann', { score: SCORES['2-0'] }), win('Final', 'ann', 'bea')],
    { tournaments: [tournament(1, { draws: { women: { format: '508', groups, best_of: {} } } })] },
  );
  expect(matchListView(site, 1)?.draws.shown[0]?.groups).toMatchObject([
    {
      name: 'Group A',
      standings: [{ name: 'Bea Two', points: 4 }, { points: 0 }],
    },
  ]);
});
