import { expect, test } from 'vitest';
import { toTournament } from '../../src/api/to-model.ts';
import { tournamentDates, whenView } from '../../src/views/dates.ts';
import { tournament } from '../support/archive.ts';

const chicago = toTournament(tournament(1, { time_zone: 'America/Chicago' }));
const evening = { known: 'time', day: '2021-06-09', time: '20:30' } as const;

test('an evening match keeps its venue’s day when UTC has moved on', () => {
  expect(whenView(evening, chicago)).toEqual({
    day: '9 June 2021',
    shortDay: 'Wed 9 Jun',
    time: '20:30',
    instant: '2021-06-10T01:30:00Z',
  });
});

test('no more of a date is shown than is known', () => {
  expect(whenView(evening, { ...chicago, timeZone: null }).instant).toBeNull();
  expect(whenView({ known: 'day', day: evening.day }, chicago)).toMatchObject({
    day: '9 June 2021',
    time: null,
    instant: null,
  });
  expect(Object.values(whenView({ known: 'event', day: evening.day }, chicago))).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test('a tournament shows its span, or only its last day', () => {
  expect(tournamentDates({ ...chicago, startDate: '2021-05-30' })).toMatch(
    /^30 May ?– ?10 June 2021$/,
  );
  expect(tournamentDates(chicago)).toBe('June 2021');
});
