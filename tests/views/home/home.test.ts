import { expect, test } from 'vitest';
import type { Article } from '../../../src/views/articles/published.ts';
import { homeView } from '../../../src/views/home/home.ts';
import { fixture, siteOf, tournament, win, type MatchSketch } from '../../support/archive.ts';

const at = (day: number, time = '18:00') => ({ date_time: `2021-06-0${day} ${time}:00` });
const tournaments = [
  tournament(1, {
    city: 'Mockford',
    start_date: '2021-06-05',
    end_date: '2021-06-09',
    watch_url: 'https://watch.example/',
  }),
];

/** The home page with results hidden, on a day of June 2021, or long after if none is given. */
function homeOn(day: number | null, matches: MatchSketch[], articleDay?: number) {
  const venue_days = day ? { 1: `2021-06-${String(day).padStart(2, '0')}` } : {};
  const site = siteOf(matches, { tournaments, venue_days });
  const published_at = `2021-06-0${articleDay}T09:00:00Z`;
  const article = {
    id: 1,
    title: 'A view',
    body: 'Words.',
    picture: null,
    published_at,
  } as Article;
  const { front, ...rest } = homeView({ ...site, articles: articleDay ? [article] : [] });
  return { ...rest, ...front.hidden, withResults: front.shown };
}

function onCourt({ play }: ReturnType<typeof homeOn>) {
  return [play?.heading, play?.rows.map(({ id }) => id)];
}

const SEMIS = [
  fixture('Semi Final', 'ann', 'cat', { ...at(8, '19:00'), rank_one: 9, rank_two: 12 }),
  fixture('Semi Final', 'bea', 'dee', { ...at(8), rank_one: 1, rank_two: 2 }),
];
const TO_THE_FINAL = [
  win('Semi Final', 'ann', 'cat', at(8)),
  fixture('Final', 'ann', 'bea', at(9)),
];

test('the day’s matches come in order of play, and are today’s only on their day', () => {
  expect(onCourt(homeOn(8, SEMIS))).toEqual(['Today’s play', [2, 1]]);
  expect(onCourt(homeOn(7, SEMIS))).toEqual(['Next on court', [2, 1]]);
});

test('a fixture with no result is not next once the draw has moved on', () => {
  const matches = [fixture('Semi Final', 'ann', 'cat'), win('Final', 'ann', 'bea')];
  expect(onCourt(homeOn(null, matches))).toEqual(['Last on court', [2]]);
});

test.each([
  [3, 'Next tournament'],
  [8, 'Current tournament'],
  [10, 'Latest tournament'],
  [null, 'Latest tournament'],
])('on day %o it is the "%s"', (day, kicker) => {
  expect(homeOn(day, SEMIS).current?.kicker).toBe(kicker);
});

test('the link to watch goes once the last day is over', () => {
  const links = [9, 10].map((day) => homeOn(day, SEMIS).current?.tournament.watchUrl);
  expect(links).toEqual(['https://watch.example/', null]);
});

test('the better pair leads, unless the other has a write-up', () => {
  expect(homeOn(8, SEMIS).leadMatch?.row.id).toBe(2);
  const written = homeOn(8, [{ ...SEMIS[0]!, summary: 'Words.', headline: 'A test' }, SEMIS[1]!]);
  expect(written.leadMatch).toMatchObject({ headline: 'A test', standfirst: 'Words.' });
  expect(written.writing).toEqual([]);
});

test('a new article leads on a day with no play, and a match on its own day', () => {
  expect(homeOn(7, SEMIS, 7)).toMatchObject({ leadArticle: { title: 'A view' }, leadMatch: null });
  expect(homeOn(8, SEMIS, 8)).toMatchObject({
    leadArticle: null,
    writing: [{ headline: 'A view' }],
  });
});

test('tomorrow’s final is not named today, and leads on its day', () => {
  expect(JSON.stringify(homeOn(8, TO_THE_FINAL).play)).not.toContain('Bea Two');
  expect(homeOn(9, TO_THE_FINAL)).toMatchObject({ leadMatch: { row: { id: 2 } }, hasSwitch: true });
});

test('a write-up shows wherever its pairing may, whatever its words', () => {
  const summary = 'There are two ways to beat Ann, and Cat Three found neither in 95 minutes.';
  const matches = [TO_THE_FINAL[0]!, { ...TO_THE_FINAL[1]!, summary }];
  expect(homeOn(9, matches).leadMatch?.standfirst).toBe(summary);
  expect(homeOn(8, matches).writing).toEqual([]);
  expect(homeOn(8, matches).withResults.writing).toMatchObject([{ headline: 'Ann One v Bea Two' }]);
});

test('a draw with no days stays on its round as results are entered', () => {
  const semis = [win('Semi Final', 'ann', 'cat'), win('Semi Final', 'bea', 'dee')];
  const home = homeOn(8, [...semis, fixture('Final', 'ann', 'bea')]);
  expect(onCourt(home)).toEqual(['Next on court', [1, 2]]);
  expect(home.withResults.play?.rows).toMatchObject([{ id: 3 }]);
});

test('the title race has those who were still in this morning', () => {
  const matches = [
    win('Semi Final', 'ann', 'cat', at(8)),
    win('Semi Final', 'bea', 'dee', at(8)),
    win('Final', 'ann', 'bea', at(9)),
  ];
  const stillIn = (day: number) => {
    const { latest, opening } = homeOn(day, matches).races[0]!.race;
    return (latest ?? opening)!.rows.map(({ name }) => name).sort();
  };
  expect(stillIn(8)).toHaveLength(4);
  expect(stillIn(9)).toEqual(['Ann One', 'Bea Two']);
});

test('a champion makes the headline only once the result is no longer fresh', () => {
  const matches = [win('Semi Final', 'ann', 'cat', at(8)), win('Final', 'ann', 'bea', at(9))];
  expect(homeOn(9, matches).leadMatch?.headline).not.toContain('takes the title');
  expect(homeOn(10, matches)).toMatchObject({
    leadMatch: { row: { id: 2, scoreboard: null } },
    play: { rows: [{ id: 2, scoreboard: null }] },
  });
  expect(homeOn(null, matches)).toMatchObject({
    leadMatch: {
      headline: 'Ann One takes the title in Mockford',
      standfirst: expect.stringMatching(/^Ann One beat Bea Two at the /),
    },
    hasSwitch: false,
  });
});

test('yesterday’s picks are scored, and today’s are not among them', () => {
  const picking = (winner: string) => ({
    predictionString: winner,
    pick: { winner, games: null, made_at: '2021-06-01T00:00:00Z' },
  });
  const { scored } = homeOn(9, [
    win('Semi Final', 'ann', 'cat', { ...at(8), ...picking('ann') }),
    win('Semi Final', 'bea', 'dee', { ...at(8), ...picking('dee') }),
    win('Final', 'ann', 'bea', { ...at(9), ...picking('ann') }),
  ]);
  expect(scored).toMatchObject({
    title: 'Yesterday’s picks',
    right: 1,
    isFresh: true,
    picks: [{ verdict: { text: 'Right' } }, { verdict: { text: 'Wrong' } }],
  });
});

test('articles and write-ups come newest first', () => {
  const matches = [
    win('Semi Final', 'ann', 'cat', { summary: 'Old', written_at: '2021-06-01T00:00:00Z' }),
    win('Semi Final', 'bea', 'dee', { summary: 'New', written_at: '2021-06-07T00:00:00Z' }),
    win('Final', 'ann', 'bea'),
  ];
  const { writing } = homeOn(null, matches, 5);
  expect(writing.map(({ excerpt }) => excerpt)).toEqual(['New', 'Words.', 'Old']);
});

test('an empty archive still has a home page', () => {
  expect(homeView(siteOf([]))).toMatchObject({
    current: null,
    front: { shown: { leadMatch: null, writing: [] } },
    years: [],
  });
});

test('a long day shows 16 rows from the next match on, and keeps the rest for followers', () => {
  const matches = Array.from({ length: 20 }, (_, n) =>
    (n < 3 ? win : fixture)('Round 1', `a${n}`, `b${n}`, at(8, `12:${10 + n}`)),
  );
  const { earlier, rows, later } = homeOn(8, matches).withResults.play!;
  expect([earlier, rows, later].map(({ length }) => length)).toEqual([3, 16, 1]);
  expect(later[0]!.playerIds).toEqual(['a19', 'b19']);
});
