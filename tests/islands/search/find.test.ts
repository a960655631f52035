import { expect, test } from 'vitest';
import { finder } from '../../../src/islands/search/find.ts';
import { summaryOf } from '../../../src/islands/search/results.ts';
import { matchPath, tournamentPath } from '../../../src/site/page-urls.ts';
import { yearOfMatches } from '../../../src/views/search/matches-by-year.ts';
import { searchIndexView } from '../../../src/views/search/search.ts';
import { partOf, WORD_PARTS } from '../../../src/views/search/word-parts.ts';
import { writtenWords } from '../../../src/views/search/written-words.ts';
import { fixture, player, siteOf, tournament, win } from '../../support/archive.ts';

const sent = (view) => JSON.parse(JSON.stringify(view));
const finderOf = (site, asked: number[] = []) =>
  finder(sent(searchIndexView(site)), async (year) => {
    asked.push(year);
    return sent(yearOfMatches(site, year));
  });

const site = siteOf(
  [
    fixture('Semi Final', 'ann', 'bea', { id: 40 }),
    fixture('Final', 'ann', 'cat', { id: 7 }),
    fixture('Semi Final', 'cat', 'dee', { id: 12, tourn_id: 3 }),
    fixture('Final', 'ann', 'bea', { id: 9, tourn_id: 3 }),
  ],
  {
    players: [
      player('ann', { name: 'Ann Mörner', aliases: ['Ann Maiden'] }),
      player('bea', { name: 'Bea El Second' }),
      player('cat', { name: 'Cat ElThirdly' }),
      player('dee', { name: 'Dee Elthirdly' }),
      player('eve', { name: 'Eve Unplayed' }),
    ],
    tournaments: [
      tournament(1, { name: 'Harbour Open', city: 'Hull' }),
      tournament(3, { name: 'Harbour Open 2023' }),
    ],
  },
);
const find = finderOf(site);
const titles = (hits) => hits.map(({ title }) => title);
const matchIds = async (query) =>
  (await find(query)).matches.map(({ path }) => Number(path.split('/')[2]));

test.each(['morner', 'MÖRNER', ' mörner,  ann ', 'annmorner', 'mor', 'mornr', 'monrer', 'maiden'])(
  '"%s" finds the player',
  async (query) => expect(titles((await find(query)).players)).toEqual(['Ann Mörner']),
);

test('spacing in a surname does not matter', async () => {
  for (const query of ['el thirdly', 'elthirdly', 'El-Thirdly', 'thirdly', 'el thirdli']) {
    expect(titles((await find(query)).players), query).toEqual(['Cat ElThirdly', 'Dee Elthirdly']);
  }
  expect(titles((await find('elsecond')).players)).toEqual(['Bea El Second']);
});

test('a tournament is found by name, city and year, the latest first', async () => {
  expect(titles((await find('harbor')).tournaments)).toEqual([
    'Harbour Open 2023',
    'Harbour Open 2021',
  ]);
  expect(titles((await find('harbour open 2021')).tournaments)).toEqual(['Harbour Open 2021']);
  expect(titles((await find('hull')).tournaments)).toEqual(['Harbour Open 2021']);
  expect((await find('harbour 2022')).tournaments).toEqual([]);
});

test.each([
  ['morner v second', [9, 40]],
  ['second vs. morner', [9, 40]],
  ['morner second 2021', [40]],
  ['morner semi-final in hull', [40]],
  ['elthirdly v elthirdly', [12]],
  ['morner v dee', []],
])('"%s" finds its matches, the latest first', async (query, ids) => {
  expect(await matchIds(query)).toEqual(ids);
});

test('every match links to its own page', async () => {
  const paths = (await find('harbour')).matches.map(({ path }) => path);
  expect(paths.sort()).toEqual([...site.archive.matches.values()].map(matchPath).sort());
});

test.each(['', '.*(', 'unplayed', 'mooney', 'constructor', '__proto__'])(
  '"%s" finds nothing',
  async (query) => {
    expect(await find(query)).toEqual({
      players: [],
      tournaments: [],
      series: [],
      matches: [],
      writing: [],
      isPartial: false,
    });
  },
);

test('the count is given in words', async () => {
  expect(summaryOf(await find('morner'), 'morner')).toBe('1 player and 3 matches');
  expect(summaryOf(await find('zzz'), 'zzz')).toBe('Nothing found for “zzz”. Try fewer words.');
});

const RUN = [
  win('Round 2', 'ann', 'dee'),
  win('Round 3', 'ann', 'bea', { summary: 'Her [boasts](https://example.org/lob) won it 11-9.' }),
  win('Semi Final', 'ann', 'cat', { summary: 'A boast too far.' }),
];

test.each([
  ['semi-finals', 'Ann One v Cat Three'],
  ['semis', 'Ann One v Cat Three'],
  ['round 3', 'Ann One v Bea Two'],
  ['3rd round', 'Ann One v Bea Two'],
  ['round 2', 'Ann One v Dee Four'],
])('“%s” finds its round', async (query, title) => {
  expect(titles((await finderOf(siteOf(RUN))(query)).matches)).toEqual([title]);
});

test('the words of write-ups are found, but not their links or scores', async () => {
  const run = siteOf(RUN);
  const written = Array.from({ length: WORD_PARTS }, (_, part) => writtenWords(run, part)).flat();
  const found = async (query) => titles((await finderOf(run)(query, { written })).writing);
  expect(await found('Boast')).toEqual(['Ann One v Cat Three', 'Ann One v Bea Two']);
  expect(await found('the boast far')).toEqual(['Ann One v Cat Three']);
  expect([...(await found('lob')), ...(await found('11-9'))]).toEqual([]);
});

test('a pairing that tells an unknown result is found only with results shown', async () => {
  const toFinal = [...RUN, fixture('Final', 'ann', 'eve')];
  const findFresh = finderOf(siteOf(toFinal, { venue_days: { 1: '2021-06-10' } }));
  expect(titles((await findFresh('ann')).matches)).toEqual([
    ...['Ann One v Cat Three', 'Ann One v Bea Two', 'Ann One v Dee Four'],
  ]);
  expect((await findFresh('ann', { showsResults: true })).matches).toHaveLength(4);
});

test.each(['Αννα', 'αλφα', 'آن', '安', 'Анна'])(
  '“%s” finds a name in its own script',
  async (query) => {
    const players = [
      player('ann', { name: 'Άννα Άλφα', aliases: ['آن الأولى', '安一', 'Анна Один'] }),
    ];
    const found = await finderOf(siteOf([fixture('Final', 'ann', 'bea')], { players }))(query);
    expect([titles(found.players), found.matches.length]).toEqual([['Άννα Άλφα'], 1]);
  },
);

test.each([
  ['ann-one', 'Ann One'],
  ['ann-one-2', 'Ann One'],
  ['anna-odin', 'Анна Один'],
])('%s and a tournament called “%s” link to their own pages', async (id, name) => {
  const setting = { players: [player(id, { name })], tournaments: [tournament(1, { name })] };
  const found = await finderOf(siteOf([fixture('Final', id, 'bea')], setting))(name);
  expect([found.players[0].path, found.tournaments[0].path, found.matches.length]).toEqual([
    `/players/${id}`,
    tournamentPath({ id: 1, name }),
    1,
  ]);
});

const YEARS = [2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018];
const history = siteOf(
  YEARS.flatMap((year) => [
    win('Semi Final', 'ann', 'bea', { tourn_id: year, summary: year === 2013 ? 'A lob.' : null }),
    win('Final', 'ann', year === 2012 ? 'cat' : 'dee', { tourn_id: year }),
  ]),
  {
    players: [player('dee', { name: 'Dee Threefold' })],
    tournaments: YEARS.map((year) => tournament(year, { name: 'Cup', end_date: `${year}-06-10` })),
  },
);

test.each([
  ['ann', [2018]],
  ['cup 2014', [2014]],
  ['ann v cat', [2012]],
  ['lob', [2013]],
  ['zzz', []],
])('“%s” fetches only the years that it needs', async (query, years) => {
  const asked = [];
  const written = writtenWords(history, partOf('lob'));
  const found = await finderOf(history, asked)(query, { wanted: 2, written });
  expect(asked).toEqual(years);
  expect(found.matches.length + found.writing.length > 0).toBe(years.length > 0);
});

test.each(['ann', 'three', 'final', 'one v two', 'cup semi'])(
  'the first matches for “%s” are those that the whole archive gives',
  async (query) => {
    const whole = await finderOf(history)(query, { wanted: Infinity });
    expect(whole.isPartial).toBe(false);
    for (const wanted of [1, 2, 5]) {
      const { matches } = await finderOf(history)(query, { wanted });
      expect(matches.slice(0, wanted)).toEqual(whole.matches.slice(0, wanted));
    }
  },
);

test('a count says when earlier years may have more', async () => {
  const found = await finderOf(history)('ann', { wanted: 2 });
  expect(summaryOf(found, 'ann')).toBe('1 player and 2 or more matches');
});

test('a year that did not load fails the search, and is asked for again', async () => {
  let isOnline = false;
  const findOnline = finder(searchIndexView(history), async (year) =>
    isOnline ? yearOfMatches(history, year) : null,
  );
  expect(await findOnline('ann')).toBeNull();
  isOnline = true;
  expect((await findOnline('ann')).matches).toHaveLength(16);
});

test('a series is found by its lasting name, once it has a second edition', async () => {
  const edition = (id: number, name: string) => tournament(id, { name, city: 'Hull' });
  const tournaments = ['Acme Harbour Open', 'Bolt Harbour Open', 'Quay Cup'].map((name, n) =>
    edition(n + 1, name),
  );
  const search = finderOf(siteOf([], { tournaments }));
  expect((await search('harbour')).series).toMatchObject([
    { title: 'Harbour Open', path: '/series/harbour-open', detail: 'Roll of honour · 2 editions' },
  ]);
  expect((await search('quay')).series).toEqual([]);
});
