import { expect, test } from 'vitest';
import { forecastOf } from '../../../../src/squash/forecast/index.ts';
import { explainForecast } from '../../../../src/squash/forecast/why/explain.ts';
import { verdictInWords } from '../../../../src/squash/forecast/why/in-words.ts';
import { fixture, siteOf, tournament, win, type MatchSketch } from '../../../support/archive.ts';

/** Ann has beaten Bea in eight finals, and they meet again. */
function rematch(standing: Partial<MatchSketch>) {
  const tournaments = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((month) =>
    tournament(month, { start_date: `2021-0${month}-05`, end_date: `2021-0${month}-09` }),
  );
  const matches = tournaments.map(({ tourn_id, end_date }) => {
    const held = { tourn_id, date_time: `${end_date} 18:00:00` };
    return tourn_id < 9
      ? win('Final', 'ann', 'bea', held)
      : fixture('Final', 'ann', 'bea', { ...held, ...standing });
  });
  const { archive } = siteOf(matches, { tournaments });
  const match = archive.matches.get(9)!;
  return {
    part: forecastOf(archive, match).reasons.standing,
    words: verdictInWords(explainForecast(archive, match), (id) => id),
  };
}

test('a ranking that only narrows the gap gives the lower-ranked player no edge', () => {
  const { part, words } = rematch({ rank_one: 20, rank_two: 21 });
  expect(part).toBeLessThan(-10);
  expect(words).toMatch(/^favours ann \(\d+%\) on results\.$/);
});

test('an outsider who is ranked higher has the edge on it', () => {
  expect(rematch({ rank_one: 40, rank_two: 1 }).words).toContain(
    'bea has the edge on seed or ranking',
  );
});
