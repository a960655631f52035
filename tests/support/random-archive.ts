import * as fc from 'fast-check';
import { isBefore } from '../../src/squash/match.ts';
import { archiveOf, fixture, tournament, win, type MatchSketch } from './archive.ts';

const PLAYERS = ['ann', 'bea', 'cat', 'dee', 'eve', 'fay'];
const ROUNDS = ['Round 1', 'Round 2', 'Quarter Final', 'Semi Final', 'Final'];
const RESULTS = [
  { score: '11-5, 11-5, 11-5', minutes: 30 },
  { score: '11-8, 9-11, 12-10, 11-6', minutes: 55 },
  { score: '9-11, 10-12, 11-4, 13-11, 11-9', minutes: 90 },
  { score: '11-9, 9-11, 11-9, 9-11, 14-12' },
  { score: '' },
  { score: '0-25' },
  { status: 'retired', score: '9-11, 2-5' },
  { status: 'walkover' },
] as const;

/** Four that overlap within a month, and two a year later; the last has a box league. */
export const RANDOM_SETTING = {
  tournaments: [
    '2021-06-08',
    '2021-06-10',
    '2021-06-10',
    '2021-06-20',
    '2022-06-10',
    '2022-07-10',
  ].map((end_date, index) =>
    tournament(index + 1, {
      name: `${index % 2 ? 'Harbour' : 'Lakeside'} Open ${end_date.slice(0, 4)}`,
      end_date,
      tFormat: index === 5 ? '508' : '32',
    }),
  ),
};

/** Its day may be unknown, out of step with its round, or past its tournament's end. */
export const randomMatch: fc.Arbitrary<MatchSketch> = fc
  .record({
    pair: fc.shuffledSubarray(PLAYERS, { minLength: 2, maxLength: 2 }),
    event: fc.constantFrom(...RANDOM_SETTING.tournaments),
    round: fc.constantFrom(...ROUNDS),
    day: fc.option(fc.integer({ min: 5, max: 12 }), { freq: 2 }),
    result: fc.option(fc.constantFrom(...RESULTS), { freq: 8 }),
    seed_one: fc.constantFrom(null, '1', '9/16', 'WC'),
    seed_two: fc.constantFrom(null, '2', '7'),
    country_one: fc.constantFrom(null, 'WAL', 'SCO'),
  })
  .map(({ pair: [first, second], event, round, day, result, ...entry }) => {
    const date = `${event.end_date.slice(0, 8)}${String(day).padStart(2, '0')} 12:00:00`;
    const more = { ...entry, tourn_id: event.tourn_id, ...(day && { date_time: date }) };
    return result
      ? win(round, first!, second!, { ...more, ...result })
      : fixture(round, first!, second!, more);
  });

/** Each keeps its id when others are left out. */
export const randomMatches = fc
  .uniqueArray(randomMatch, {
    minLength: 1,
    maxLength: 60,
    size: 'max',
    selector: (m) => [m.tourn_id, m.rndName, ...[m.id_name_one, m.id_name_two].sort()].join(),
  })
  .map((sketches) => sketches.map((sketch, index) => ({ ...sketch, id: index + 1 })));

export const randomLists = fc.uniqueArray(
  fc.record({
    draw: fc.constant('women' as const),
    date: fc.constantFrom('2021-05-01', '2021-06-07', '2021-06-11', '2022-06-06', '2022-07-11'),
    entries: fc
      .shuffledSubarray(['ann', 'bea', 'cat', 'dee', 'eve', 'fay'], { minLength: 1 })
      .map((ids) =>
        ids.map((playerId, index) => ({ playerId, rank: 1 + 7 * index, points: null })),
      ),
  }),
  { selector: ({ date }) => date },
);

/** A whole draw from its quarter-finals, so that routes are complete and may be timed. */
export const randomKnockout: fc.Arbitrary<MatchSketch[]> = fc
  .array(fc.constantFrom(...RESULTS), { minLength: 5, maxLength: 5 })
  .map((results) =>
    [
      ['Quarter Final', 'ann', 'eve'],
      ['Quarter Final', 'bea', 'fay'],
      ['Semi Final', 'ann', 'cat'],
      ['Semi Final', 'bea', 'dee'],
      ['Final', 'ann', 'bea'],
    ].map(([round, winner, loser], index) =>
      win(round!, winner!, loser!, { tourn_id: 7, ...results[index] }),
    ),
  );

/** One match in the whole archive, and as a fixture with only the matches before it. */
export function withAndWithoutHindsight(sketches: MatchSketch[], choice: number) {
  const chosen = sketches[choice % sketches.length]!;
  const at = (some: MatchSketch[]) => {
    const archive = archiveOf(some, RANDOM_SETTING);
    return { archive, match: archive.matches.get(chosen.id!)! };
  };
  const whole = at(sketches);
  const earlier = sketches.filter(({ id }) =>
    isBefore(whole.archive.matches.get(id!)!, whole.match),
  );
  return { whole, beforePlay: at([...earlier, { ...chosen, result: null }]) };
}
