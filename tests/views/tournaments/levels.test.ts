import { expect, test } from 'vitest';
import { readRecords } from '../../../src/islands/search/entries.ts';
import { dayView } from '../../../src/views/day/day.ts';
import { homeView } from '../../../src/views/home/home.ts';
import { biggestMatch } from '../../../src/views/home/lead.ts';
import { meetingRow } from '../../../src/views/preview/meetings.ts';
import { searchIndexView } from '../../../src/views/search/search.ts';
import { catalogueView } from '../../../src/views/shell/catalogue.ts';
import { billingOf } from '../../../src/views/tournaments/billing.ts';
import { siteOf, tournament, win } from '../../support/archive.ts';

const DAY = '2021-06-05';
const on = (tourn_id: number, time: string) => ({ tourn_id, date_time: `${DAY} ${time}:00` });
const site = siteOf(
  [
    win('Final', 'cat', 'dee', on(1, '12:00')),
    win('Final', 'ann', 'bea', on(2, '17:00')),
    win('Final', 'ed', 'fay', { ...on(2, '18:00'), draw: 'men', rank_one: 1, rank_two: 2 }),
  ],
  {
    tournaments: [
      tournament(1, { end_date: DAY, city: 'Hull', tier: 'Challenger Tour 5' }),
      tournament(2, { end_date: DAY, tier: 'Bronze', draw_tiers: { women: 'Gold' } }),
    ],
  },
);
const { archive } = site;

test('the menu, search and a day name each level, and a day opens on its biggest event', () => {
  const labels = ['Gold / Bronze', 'Challenger 5'];
  expect(catalogueView(site).tournaments.map(({ level }) => level)).toEqual(labels);
  expect(dayView(site, DAY)!.play.events.shown.map(({ level }) => level)).toEqual(labels);
  expect(readRecords(searchIndexView(site)).tournaments.map(({ detail }) => detail)).toEqual([
    'Gold / Bronze',
    'Challenger 5 · Hull',
  ]);
});

test('a meeting has its own draw’s level, and the bigger draw’s final leads', () => {
  const finals = [...archive.matchesIn(2)];
  expect(finals.map((match) => meetingRow(archive, match).level)).toEqual(['Gold', 'Bronze']);
  expect(biggestMatch(archive, finals)?.draw).toBe('women');
});

test.each([
  [{ tier: 'Major', level: 'Platinum' }, ['Tier: Major (Platinum)']],
  [{ level: 'Gold' }, ['Tier: Gold']],
  [{ tier: 'Gold', draw_tiers: { women: 'W50' } }, ['Men’s tier: Gold', 'Women’s tier: W50']],
])('the masthead of %o says %s', (fields, expected) => {
  const billed = siteOf([], { tournaments: [tournament(1, fields)] });
  const { details } = billingOf(billed, billed.archive.tournaments.get(1)!);
  expect(details.map(({ label, text }) => `${label}: ${text}`)).toEqual([
    ...expected,
    'Final day: 10 June 2021',
  ]);
});

test('while the current tournament is empty, the biggest of the last week leads the home page', () => {
  const tournaments = [
    tournament(1, { end_date: DAY, tier: 'Platinum' }),
    tournament(2, { end_date: '2021-06-07', tier: 'Challenger 5' }),
    tournament(3, { end_date: '2021-07-07' }),
  ];
  const finals = [1, 2].map((id) => win('Final', 'ann', 'bea', on(id, '12:00')));
  const whole = siteOf(finals, { tournaments });
  const { current } = homeView({ ...whole, settings: { ...whole.settings, current_tourn_id: 3 } });
  expect(current).toMatchObject({ level: 'Platinum', tournament: { id: 1 } });
});
