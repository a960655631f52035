import { expect, test } from 'vitest';
import type { Article } from '../../../src/views/articles/published.ts';
import { homeView } from '../../../src/views/home/home.ts';
import { fixture, siteOf, tournament, win, type MatchSketch } from '../../support/archive.ts';

const dayOf = (day: number) => `2021-06-${String(day).padStart(2, '0')}`;
const on = (day: number) => ({ date_time: `${dayOf(day)} 18:00:00` });
const tournaments = [tournament(1, { city: 'Mockford', start_date: dayOf(5), end_date: dayOf(9) })];
const PICTURE = 'a'.repeat(20);
const PREVIEW = {
  headline: 'One seeks revenge',
  standfirst: 'She lost the last one.',
  summary: 'Words.',
  lead_picture: { picture: PICTURE, caption: null, credit: null, focus: null },
};
const SEMI = win('Semi Final', 'ann', 'cat', on(8));
const BEFORE = [SEMI, fixture('Final', 'ann', 'bea', { ...on(9), ...PREVIEW })];
const AFTER = [SEMI, win('Final', 'ann', 'bea', { ...on(9), ...PREVIEW })];

const article = (day: number, more = {}) =>
  ({
    ...{ id: 1, title: 'A view', body: 'Words.', picture: null, tourn_id: 1 },
    ...{ published_at: `${dayOf(day)}T09:00:00Z`, tells_results: false, ...more },
  }) as Article;

/** The headline that leads with results hidden, and with them shown. */
function leadsOn(day: number, matches: MatchSketch[], articles: Article[] = [], lead?: object) {
  const site = siteOf(matches, { tournaments, venue_days: { 1: dayOf(day) } });
  const { front } = homeView({ ...site, articles, settings: { ...site.settings, lead } as never });
  return [front.hidden, front.shown].map(
    ({ leadArticle, leadMatch }) => leadArticle?.title ?? leadMatch?.headline,
  );
}

test('a preview that leads has its standfirst and its picture', () => {
  const site = siteOf(BEFORE, { tournaments, venue_days: { 1: dayOf(9) } });
  expect(homeView(site).front.hidden.leadMatch).toMatchObject({
    standfirst: PREVIEW.standfirst,
    picture: { src: expect.stringContaining(PICTURE) },
  });
});

test('a chosen article leads over the day’s match, and after the event', () => {
  for (const day of [9, 10])
    expect(leadsOn(day, AFTER, [article(4)], { kind: 'article', id: 1 })).toEqual([
      'A view',
      'A view',
    ]);
});

test('a chosen piece that would tell an unknown result leads only with results shown', () => {
  const pairing = leadsOn(8, BEFORE, [], { kind: 'match', id: 2 });
  expect(pairing).toEqual([leadsOn(8, BEFORE)[0], PREVIEW.headline]);
  const report = [article(9, { tells_results: true })];
  expect(leadsOn(9, AFTER, report, { kind: 'article', id: 1 })).toEqual([
    PREVIEW.headline,
    'A view',
  ]);
});

test.each([4, 9])('nothing written before the final on day %i leads the morning after', (day) => {
  expect(leadsOn(10, AFTER, [article(day, { picture: PICTURE })])).toEqual([
    'Play is over in Mockford',
    'Ann One takes the title in Mockford',
  ]);
});

test('a report of the final leads the morning after, once results are shown', () => {
  expect(leadsOn(10, AFTER, [article(9, { tells_results: true })])).toEqual([
    'Play is over in Mockford',
    'A view',
  ]);
});

test('a new illustrated article leads over computed words, but not over a write-up', () => {
  const feature = [article(8, { picture: PICTURE })];
  expect(leadsOn(9, [SEMI, fixture('Final', 'ann', 'bea', on(9))], feature)[0]).toBe('A view');
  expect(leadsOn(9, BEFORE, feature)[0]).toBe(PREVIEW.headline);
});

test.each([7, 8, 10])(
  'a post of long ago that was imported today does not lead on day %i',
  (day) => {
    const old = article(day, { picture: PICTURE, published_at: '2015-01-01T09:00:00Z' });
    expect(leadsOn(day, [SEMI], [{ ...old, updated_at: dayOf(day) }])).not.toContain('A view');
  },
);
