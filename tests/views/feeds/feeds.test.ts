import { parseFeed } from '@rowanmanning/feed-parser';
import { SaxesParser } from 'saxes';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { calendarView, icalendarOf } from '../../../src/views/feeds/calendar.ts';
import { atomOf } from '../../../src/views/feeds/atom.ts';
import { feedView } from '../../../src/views/feeds/feed.ts';
import { robotsText, sitemapXml } from '../../../src/views/feeds/sitemap.ts';
import {
  fixture,
  siteOf,
  tournament,
  win,
  type MatchSketch,
  type Setting,
} from '../../support/archive.ts';
import { SITEMAP, SITEMAP_PART } from '../../../src/views/routes.ts';
import ICAL from 'ical.js';

const SITE = 'https://example.org/squash';
const AWKWARD = 'A & B\u0008 <i>]]>]]> &amp; "Cup"; é,\\\uFFFF';
const AS_READ = 'A & B <i>]]>]]> &amp; "Cup"; é,\\';

beforeEach(() => {
  vi.stubEnv('SITE_URL', 'https://example.org');
  vi.stubEnv('BASE_URL', '/squash');
  vi.stubEnv('TZ', 'America/Los_Angeles');
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

/** The text of each element of that name, from a parser that throws on XML that is not well formed. */
function textsOf(xml: string, name: string) {
  const texts: string[] = [];
  let text = '';
  const parser = new SaxesParser();
  parser.on('opentag', () => (text = ''));
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', (tag) => tag.name === name && texts.push(text));
  parser.write(xml).close();
  return texts;
}

const final = (more = {}) => fixture('Final', 'ann', 'bea', more);
const atom = (sketches: MatchSketch[], setting?: Setting) =>
  atomOf(feedView(siteOf(sketches, setting)));
const ics = (sketches: MatchSketch[], event = {}) =>
  icalendarOf(calendarView(siteOf(sketches, { tournaments: [tournament(1, event)] }), 1)!);

test('every text in a calendar stays text', () => {
  const name = 'Open, A; B\\n\r\nEND:VCALENDAR';
  const text = ics([final({ court: name, date_time: '2021-06-10 18:00' })], { name, city: name });
  const lines = text.replaceAll('\r\n ', '').split('\r\n');
  const holders = lines.filter((line) => line.includes('Open'));
  expect(new Set(holders.map((line) => line.split(':')[0]))).toEqual(
    new Set(['NAME', 'X-WR-CALNAME', 'SUMMARY', 'DESCRIPTION', 'LOCATION']),
  );
  for (const line of holders) expect(line).toContain(String.raw`Open\, A\; B\\n END:VCALENDAR`);
});

test('neither feed reads the clock', () => {
  const write = () => [atom([]), atom([final({ summary: 'Text' })]), ics([final()])];
  const first = write();
  vi.setSystemTime('2040-01-01');
  expect(write()).toEqual(first);
});

describe('the Atom feed', () => {
  test('holds the 50 newest write-ups', () => {
    const written = Array.from({ length: 55 }, (_, minute) =>
      final({ summary: 'Text', written_at: new Date(minute * 60_000).toISOString() }),
    );
    const { items, self } = parseFeed(atom([...written, final()]));
    expect(self).toBe(`${SITE}/feed.xml`);
    expect(items.map(({ id }) => id)).toEqual(
      Array.from({ length: 50 }, (_, index) => `${SITE}/preview/${55 - index}`),
    );
    expect(items[0]?.url).toBe(`${SITE}/preview/55/1/2021-06-10/ann-vs-bea`);
  });

  test('has all that Atom requires when empty', () => {
    expect(
      ['id', 'title', 'updated', 'name', 'entry'].map((name) => textsOf(atom([]), name)),
    ).toEqual([[`${SITE}/`], ['Previews'], ['2000-01-01T00:00:00.000Z'], ['Previews'], []]);
  });

  test('makes the links of a write-up absolute', () => {
    const [content] = textsOf(atom([final({ summary: '[Ann](/players/ann?a=1&b=2)' })]), 'content');
    expect(content).toContain(`href="${SITE}/players/ann?a=1&amp;b=2"`);
  });

  test('keeps awkward text as text', () => {
    const xml = atom([final({ summary: AWKWARD })], {
      tournaments: [tournament(1, { name: AWKWARD })],
      site: { name: AWKWARD, byline: AWKWARD },
    });
    const [feedTitle, entryHtml] = textsOf(xml, 'title');
    expect([feedTitle, ...textsOf(xml, 'name')]).toEqual([AS_READ, AS_READ]);
    expect(textsOf(`<p>${entryHtml}</p>`, 'p')).toEqual([
      `Ann One v Bea Two: Women’s final, ${AS_READ}`,
    ]);
  });
});

describe('a calendar', () => {
  const eventsOf = (text: string) =>
    new ICAL.Component(ICAL.parse(text))
      .getAllSubcomponents('vevent')
      .map((event) => Object.fromEntries(event.jCal[1].map((field: any) => [field[0], field[3]])));
  const evening = { date_time: '2021-06-09 19:30:00' };

  test.each([
    ['Europe/London', evening, '2021-06-09T18:30:00Z'],
    ['Europe/London', { date_time: '2021-01-09 19:30:00' }, '2021-01-09T19:30:00Z'],
    ['Pacific/Auckland', { date_time: '2021-06-09 09:00:00' }, '2021-06-08T21:00:00Z'],
    [null, evening, '2021-06-09T19:30:00'],
    ['Pacific/Auckland', { ...evening, date_known: 'day' }, '2021-06-09'],
  ])('in %s starts %j at %s', (time_zone, when, dtstart) => {
    expect(eventsOf(ics([final(when)], { time_zone }))[1]).toMatchObject({
      dtstart,
      uid: 'match-1@example.org',
    });
  });

  test('spans the tournament, and leaves out a match of unknown day', () => {
    expect(eventsOf(ics([final()], { start_date: '2021-06-05' }))).toMatchObject([
      { summary: 'Open 1', dtstart: '2021-06-05', dtend: '2021-06-11' },
    ]);
  });

  test('marks a match that is called off', () => {
    const off = ['cancelled', 'postponed'].map((schedule) => final({ ...evening, schedule }));
    expect(eventsOf(ics(off)).slice(1)).toMatchObject([
      { status: 'CANCELLED', summary: 'Cancelled: Ann One v Bea Two' },
      { status: 'TENTATIVE', summary: 'Postponed: Ann One v Bea Two' },
    ]);
  });

  test('is the same with a result as without', () => {
    expect(ics([win('Final', 'bea', 'ann', { ...evening, minutes: 90 })])).toBe(
      ics([final(evening)]),
    );
  });

  test('keeps awkward text as text, in lines of legal length', () => {
    const text = ics([], {
      name: `${AWKWARD}\r\nEND:VEVENT ${'é'.repeat(90)}`,
      start_date: '2021-06-05',
    });
    expect(eventsOf(text)).toMatchObject([{ summary: `${AS_READ} END:VEVENT ${'é'.repeat(90)}` }]);
    expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  });
});

describe('the sitemap', () => {
  test('lists each public page once, and robots.txt names it', () => {
    const paths = [
      '/',
      '/today',
      '/tournaments',
      '/calendar',
      '/articles',
      '/players',
      '/rankings',
      '/ratings',
      '/stats',
      '/compare',
      '/record',
      '/about',
      '/subscribe',
    ];
    paths.push('/tournaments/2021', '/matches/1/open-1', '/series/open-1');
    paths.push('/players/ann', '/players/bea', '/preview/1/1/2021-06-10/ann-vs-bea');
    expect(textsOf(sitemapXml(SITEMAP.view(siteOf([final()]), {})), 'loc')).toEqual(
      paths.map((path) => SITE + path),
    );
    expect(robotsText()).toContain(`Sitemap: ${SITE}/sitemap.xml\n`);
    expect(robotsText()).toContain('Disallow: /squash/admin\n');
  });

  test('is split past 50,000 addresses', () => {
    const site = siteOf([], {
      tournaments: Array.from({ length: 49_986 }, (_, id) => tournament(1, { tourn_id: id + 1 })),
    });
    expect(textsOf(sitemapXml(SITEMAP.view(site, {})), 'loc')).toEqual([
      `${SITE}/sitemap-1.xml`,
      `${SITE}/sitemap-2.xml`,
    ]);
    expect(
      [1, 2, 3].map((part) => SITEMAP_PART.view(site, { part: `${part}` })?.paths.length),
    ).toEqual([50_000, 1, undefined]);
  });
});
