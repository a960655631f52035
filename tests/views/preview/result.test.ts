import { expect, test } from 'vitest';
import { dailyView } from '../../../src/views/feeds/daily.ts';
import { feedView } from '../../../src/views/feeds/feed.ts';
import { previewPage, previewView } from '../../../src/views/preview/preview.ts';
import { SEARCH_WORDS } from '../../../src/views/search/written-words.ts';
import type { Site } from '../../../src/views/site.ts';
import { fixture, player, siteOf, tournament, win } from '../../support/archive.ts';

const REPORTED = { report: 'A *triumph*.', video_url: 'https://vimeo.com/123' };
const searched = (site: Site) =>
  JSON.stringify(SEARCH_WORDS.pages(site).map(({ view }) => view(site)));

test.each([
  [{ score: '11-5, 9-11, 11-5, 11-5', minutes: 50 }, 'Bea Two beat Ann One', '1–3'],
  [{ score: '3-2' }, 'Bea Two beat Ann One', '2–3'],
  [{ score: '' }, 'Bea Two beat Ann One', null],
  [{ status: 'retired', score: '5-11, 2-1' }, 'Bea Two beat Ann One', null],
  [{ status: 'walkover' }, 'Bea Two won', null],
] as const)('the result %j leads the page', (result, headline, games) => {
  const view = previewView(siteOf([win('Final', 'bea', 'ann', result)]), 1);
  expect(view?.result).toMatchObject({ headline, games, reportHtml: '' });
});

test('a played match has no place to watch, and does not say whom the winner meets', () => {
  const tournaments = [tournament(1, { watch_url: 'https://example.org/live' })];
  const [toCome, played] = [fixture, win].map((match) =>
    JSON.stringify(
      previewView(
        siteOf([match('Semi Final', 'ann', 'bea'), match('Semi Final', 'cat', 'dee')], {
          tournaments,
        }),
        1,
      ),
    ),
  );
  for (const ahead of [/example\.org\/live/, /winner meets|Whoever wins|At stake|winner earns/]) {
    expect(toCome).toMatch(ahead);
    expect(played).not.toMatch(ahead);
  }
});

test('a YouTube or Vimeo address is a video, and any other a link', () => {
  const [video, link] = [REPORTED.video_url, 'https://www.example.org/a?b="><i>'].map(
    (video_url) => previewView(siteOf([win('Final', 'ann', 'bea', { video_url })]), 1)?.result,
  );
  expect(video?.reportHtml).toContain('data-player="https://player.vimeo.com/video/123?');
  expect(link?.reportHtml).toBe(
    '<p><a href="https://www.example.org/a?b=&quot;&gt;&lt;i&gt;">Video of the match, at example.org</a></p>\n',
  );
});

test('a report waits while it is fresh, though its result is known, and for ever with no result', () => {
  const more = { ...REPORTED, summary: 'Words.', date_time: '2021-06-08 19:00:00' };
  const played = [win('Semi Final', 'ann', 'bea', more)];
  const fresh = siteOf(played, { venue_days: { 1: '2021-06-10' } });
  const { shown, hidden } = previewPage(fresh, 1) as any;
  expect(shown.result.reportHtml).toContain('<em>triumph</em>');
  expect(hidden).toMatchObject({ result: null, match: { scoreboard: expect.anything() } });

  const unplayed = siteOf([fixture('Semi Final', 'ann', 'bea', more)]);
  const unswitched = [fresh, unplayed].flatMap((site) => [
    feedView(site),
    dailyView(site),
    searched(site),
  ]);
  expect(JSON.stringify([hidden, shown.head, previewPage(unplayed, 1), unswitched])).not.toMatch(
    /triumph|vimeo/,
  );
  expect(searched(siteOf(played))).toContain('triumph');
});

test('the standfirst describes the page and opens its entry in the feed', () => {
  const site = siteOf([
    fixture('Final', 'ann', 'bea', { standfirst: 'A <close> one.', summary: 'Words.' }),
  ]);
  expect(previewView(site, 1)?.head.description).toBe('A <close> one.');
  expect(feedView(site).entries[0]).toMatchObject({
    summary: 'A <close> one.',
    html: expect.stringContaining('A &lt;close&gt; one.'),
  });
});

test('the head-to-head is as the match began, and says what it spans unless it is whole', () => {
  const matches = ['bea', 'bea', 'ann', 'ann'].map((winner, at) =>
    win('Final', winner, winner === 'ann' ? 'bea' : 'ann', { tourn_id: at + 1 }),
  );
  const rivalry = (id: number, setting = {}) => previewView(siteOf(matches, setting), id)?.rivalry;
  expect(rivalry(1)).toEqual({ standing: 'None covered here', span: null });
  expect(rivalry(4)).toEqual({ standing: 'Two 2-1', span: 'covered here since 2021' });
  const players = [player('ann', { earlier_records: [{ opponent: 'bea', wins: 1, losses: 0 }] })];
  expect(rivalry(4, { players })).toEqual({ standing: 'Level at 2-2', span: null });

  const hiding = siteOf([fixture('Final', 'ann', 'bea', { hidden_facts: ['head-to-head'] })]);
  expect(previewView(hiding, 1)?.rivalry).toBeNull();
});
