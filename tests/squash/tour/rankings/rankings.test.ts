import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createArchive } from '../../../../src/squash/archive.ts';
import type { Match, Player, RankingList, Tournament } from '../../../../src/squash/model.ts';
import { careerHigh, rankIn, rankOn } from '../../../../src/squash/tour/rankings/index.ts';

const list = (date: string, ranks: Record<string, number>): RankingList => ({
  draw: 'women',
  date,
  entries: Object.entries(ranks).map(([playerId, rank]) => ({ playerId, rank, points: null })),
});

const archiveOf = (rankings: RankingList[], startDate: string | null = null) =>
  createArchive({
    players: ['ann', 'bea'].map((id) => ({ id, draw: 'women' }) as Player),
    tournaments: [{ id: 1, startDate, endDate: '2030-05-12' } as Tournament],
    matches: [],
    rankings,
  });

const annPlays = (when: Match['when'], rank: number | null = null) =>
  ({ tournamentId: 1, when, one: { playerId: 'ann', rank } }) as Match;

test('a rank holds from its list’s day until the next list, or for three months', () => {
  const archive = archiveOf([list('2030-02-01', { ann: 3 }), list('2030-01-01', { ann: 5 })]);
  const days = ['2029-12-31', '2030-01-01', '2030-01-31', '2030-02-01', '2030-05-04', '2030-05-05'];
  expect(days.map((day) => rankOn(archive, 'ann', day))).toEqual([null, 5, 5, 3, 3, null]);
});

test('a list unranks a missing player only if it reaches down to her rank', () => {
  const full = list('2030-01-01', { ann: 2, bea: 40 });
  const archive = archiveOf([full, list('2030-01-08', { cat: 10 })]);
  expect(['ann', 'bea'].map((id) => rankOn(archive, id, '2030-01-09'))).toEqual([null, 40]);
});

test('a rank typed on the match wins', () => {
  const archive = archiveOf([list('2030-05-01', { ann: 5 })]);
  expect(rankIn(archive, annPlays({ known: 'day', day: '2030-05-08' }, 9), 'one')).toBe(9);
});

test.each(['2030-05-05', null])(
  'a match with no day takes no list from mid-event (start: %s)',
  (start) => {
    const archive = archiveOf(
      [list('2030-04-29', { ann: 5 }), list('2030-05-06', { ann: 1 })],
      start,
    );
    expect(rankIn(archive, annPlays({ known: 'event', day: '2030-05-12' }), 'one')).toBe(5);
  },
);

test('a career high is dated when it was first reached', () => {
  const archive = archiveOf(
    [9, 4, 4, 7].map((ann, month) => list(`2030-0${month + 1}-01`, { ann })),
  );
  expect(careerHigh(archive, 'ann')).toMatchObject({ rank: 4, date: '2030-02-01' });
  expect(careerHigh(archive, 'bea')).toBeNull();
});

test('no list dated after a match bears on it', async () => {
  const day = fc.nat(200).map((n) => new Date(Date.UTC(2030, 0, 1 + n)).toISOString().slice(0, 10));
  const entry = fc.tuple(day, fc.constantFrom('ann', 'bea'), fc.integer({ min: 1, max: 50 }));
  const entries = fc.uniqueArray(entry, { selector: ([date]) => date });
  await fc.assert(
    fc.asyncProperty(entries, day, async (drawn, today) => {
      const lists = drawn.map(([date, id, rank]) => list(date, { [id]: rank }));
      const [all, known] = [lists, lists.filter(({ date }) => date <= today)].map((each) => {
        const archive = archiveOf(each);
        const match = annPlays({ known: 'day', day: today });
        return [rankIn(archive, match, 'one'), careerHigh(archive, 'ann', today)];
      });
      expect(all).toEqual(known);
    }),
    { seed: 12 },
  );
});
