import { expect, test } from 'vitest';
import { shareCardView } from '../../../src/views/cards/share-card.ts';
import { dayView } from '../../../src/views/day/day.ts';
import { atomOf } from '../../../src/views/feeds/atom.ts';
import { dailyView } from '../../../src/views/feeds/daily.ts';
import { previewPage } from '../../../src/views/preview/preview.ts';
import { RECORD } from '../../../src/views/record/record.ts';
import { yearOfMatches } from '../../../src/views/search/matches-by-year.ts';
import { renderWriting } from '../../../src/views/writing/render-writing.ts';
import { fixture, siteOf, tournament, win } from '../../support/archive.ts';

const on = (day: string) => ({
  date_time: `2021-06-${day} 18:00:00`,
  summary: 'Watch her length.',
  predictionString: 'Ann One',
});
const PLAY = [
  win('Semi Final', 'ann', 'cat', on('09')),
  win('Semi Final', 'bea', 'dee', on('09')),
  fixture('Final', 'ann', 'bea', on('10')),
];
const siteOn = (day: string) => siteOf(PLAY, { venue_days: { 1: `2021-06-${day}` } });

test('a card shows wherever its pairing may', () => {
  const [result, standIn] = renderWriting(siteOn('09'), '[[match 3]]').split('\n');
  expect(result).toMatch(/^<div class="live-card result">.*Ann One v Bea Two/);
  expect(standIn).toMatch(/^<div class="live-card no-result">.*Show results/);
  expect(standIn).not.toMatch(/ann|bea/i);
  expect(renderWriting(siteOn('09'), '[[match 3]]', { isPlain: true })).toBe('');
  expect(renderWriting(siteOn('10'), '[[match 3]]')).toMatch(/^<div class="live-card">.*Ann One/);
});

test('search keeps a match that was played today, and leaves out tomorrow’s', () => {
  expect(yearOfMatches(siteOn('09'), 2021).spoilers).toEqual([3]);
  expect(yearOfMatches(siteOn('10'), 2021).spoilers).toEqual([]);
});

test('a later pairing’s preview stands as on its own morning', () => {
  expect(previewPage(siteOn('09'), 3).hidden).toEqual(previewPage(siteOn('10'), 3).hidden);
});

test('a story does not tell the final of another event while that is fresh', () => {
  const tournaments = [tournament(2, { start_date: '2021-06-11', end_date: '2021-06-14' })];
  const next = fixture('Quarter Final', 'ann', 'bea', {
    tourn_id: 2,
    date_time: on('11').date_time,
  });
  const [ifAnn, ifBea] = [win('Final', 'ann', 'bea'), win('Final', 'bea', 'ann')].map((final) => {
    const venue_days = { 1: '2021-06-11', 2: '2021-06-11' };
    return previewPage(siteOf([...PLAY.slice(0, 2), final, next], { tournaments, venue_days }), 4);
  });
  expect(ifAnn.shown.story).not.toEqual(ifBea.shown.story);
  expect(ifAnn.hidden).toEqual(ifBea.hidden);
});

test('the record counts a result from the morning after', () => {
  expect(RECORD.view(siteOn('09'), {}).hidden.model).toBeNull();
  const { shown, hidden } = RECORD.view(siteOn('10'), {});
  expect(hidden.model).not.toBeNull();
  expect(hidden).toEqual(shown);
});

test('neither the digest nor a share card claims to be free of spoilers', () => {
  expect(atomOf(dailyView(siteOn('10')))).toMatch(/Watch her length/);
  expect(atomOf(dailyView(siteOn('10')))).not.toMatch(/spoiler/i);
  expect(Object.values(shareCardView(siteOn('10'), 'site')).join()).not.toMatch(/spoiler/i);
});

/** The morning after one event's final, with a pick on the first match of the next. */
function backToBack(champion: string, runnerUp: string, chance: number) {
  // In time in any zone, as the event has none.
  const at = '2021-06-11T01:00:00Z';
  const pair = { winner: 'ann', loser: 'cat' };
  const next = fixture('Semi Final', 'ann', 'cat', {
    ...on('11'),
    tourn_id: 2,
    pick_log: {
      changes: [{ at, pick: { ...pair, games: null } }],
      forecasts: [{ at, ...pair, chance, scores: { '3-0': chance, '0-3': 1 - chance } }],
      ...{ result_at: null, frozen_at: null, imported: false },
    },
  });
  const earlier = win('Final', 'ann', 'cat', { tourn_id: 3, date_time: '2021-01-10 18:00:00' });
  return siteOf([win('Final', champion, runnerUp, on('10')), next, earlier], {
    tournaments: [
      tournament(1, { start_date: '2021-06-09', end_date: '2021-06-10' }),
      tournament(2, { start_date: '2021-06-11', end_date: '2021-06-12' }),
      tournament(3, { start_date: '2021-01-09', end_date: '2021-01-10' }),
    ],
    venue_days: { 1: '2021-06-11', 2: '2021-06-11' },
  });
}

test('the chance logged beside a pick does not tell who won yesterday’s final', () => {
  const sites = [backToBack('ann', 'bea', 0.91), backToBack('bea', 'ann', 0.51)];
  const [won, lost] = sites.map((site) => dayView(site, '2021-06-11')!.play);
  expect(won!.events.shown[0]!.matches[0]!.percents).toEqual([91, 9]);
  expect(won!.events.hidden).toEqual(lost!.events.hidden);
  expect(won!.hasSwitch).toBe(true);

  const [percent] = won!.events.hidden[0]!.matches[0]!.percents!;
  for (const site of sites) {
    expect(JSON.stringify(previewPage(site, 2).hidden)).not.toContain('stood at the start');
    expect(dailyView(site).entries[0]!.html).toContain(`Ann One, ${percent}%`);
  }
});
