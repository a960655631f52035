import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { PlaceRecord } from '../../../../src/api/records/draw.ts';
import { drawTree, playerIn } from '../../../../src/squash/draws/bracket/draw-tree.ts';
import { nextOpponents } from '../../../../src/squash/draws/bracket/next-opponents.ts';
import { bracketOfDraw, placesOf } from '../../../../src/squash/draws/bracket/of-draw.ts';
import { DRAW_DAY, roundChances } from '../../../../src/squash/draws/bracket/round-chances.ts';
import { byesIn, matchesDue } from '../../../../src/squash/rules/draw-size.ts';
import { forecastOf } from '../../../../src/squash/forecast/index.ts';
import { FORMATS, type FormatCode } from '../../../../src/squash/rules/formats.ts';
import { groupSchedule } from '../../../../src/squash/draws/groups/schedule.ts';
import { roundsFor } from '../../../../src/squash/rules/rounds.ts';
import {
  archiveOf,
  fixture,
  SCORES,
  tournament,
  win,
  type MatchSketch,
} from '../../../support/archive.ts';

const [QUARTER, SEMI] = ['Quarter Final', 'Semi Final'];
const EIGHT = ['ann', 'bea', 'cat', 'dee', 'eve', 'fay', 'gil', 'hal'];
const PLACES: PlaceRecord[] = EIGHT.map((id_name) => ({ id_name }));
const QUARTERS = [0, 2, 4, 6].map((n) => fixture(QUARTER, EIGHT[n]!, EIGHT[n + 1]!));

function drawOf(
  sketches: MatchSketch[],
  places?: PlaceRecord[],
  format: FormatCode = '8',
  groups: string[][] = [],
) {
  const women = {
    format,
    best_of: {},
    places,
    groups: groups.map((players, n) => ({ name: `${n}`, players })),
  };
  const archive = archiveOf(sketches, {
    tournaments: [tournament(1, { tFormat: format, start_date: '2021-06-01', draws: { women } })],
  });
  const event = archive.tournaments.get(1)!;
  const chances = (asOf?: string) => roundChances(archive, event, 'women', asOf);
  const bracket = bracketOfDraw(archive, event, 'women');
  return {
    archive,
    event,
    bracket,
    chances,
    of: (id: string) => chances().find(({ playerId }) => playerId === id)!,
    stillIn: () =>
      chances()
        .flatMap(({ playerId, title }) => (title > 0 ? [playerId] : []))
        .sort(),
    shape: bracket.map(({ slots }) =>
      slots.map(({ sides }) => sides.map((side) => playerIn(side)?.playerId)),
    ),
  };
}

function expectWhole(draw: ReturnType<typeof drawOf>, format: FormatCode, asOf?: string): void {
  const rows = draw.chances(asOf);
  expect(rows.reduce((sum, { title }) => sum + title, 0)).toBeCloseTo(1, 9);
  for (const round of roundsFor(format)) {
    const places = rows.reduce((sum, { reach }) => sum + reach[round]!, 0);
    expect(places).toBeCloseTo(2 * matchesDue(format, round)!, 9);
  }
}

function fullDraw(format: FormatCode): PlaceRecord[] {
  const byes = byesIn(format);
  return Array.from({ length: FORMATS[format].players + byes }, (_, n) => {
    if (byes > 0 && n % 4 === 1) return 'bye';
    return n % 4 === 0 ? { id_name: `p${n}`, seed: `${n / 4 + 1}` } : { id_name: `p${n}` };
  });
}

/** Plays ready pairings as the numbers choose, and gives the results and the fixtures then due. */
function play(format: FormatCode, places: PlaceRecord[], choices: number[]) {
  const results: MatchSketch[] = [];
  const beaten: string[] = [];
  function due(): MatchSketch[] {
    const { archive, event } = drawOf(results, places, format);
    return drawTree(event.draws.women!.places!, archive.matchesIn(1), format).flatMap(
      ({ name, pairings }) =>
        pairings.flatMap(({ sides, match }) => {
          const [one, two] = sides.map(playerIn);
          return one && two && !match ? [fixture(name, one.playerId, two.playerId)] : [];
        }),
    );
  }
  for (const choice of choices) {
    const ready = due();
    const next = ready[(choice >> 4) % ready.length];
    if (!next) break;
    const pair = [next.id_name_one, next.id_name_two];
    const [winner, loser] = choice % 2 ? pair : pair.reverse();
    results.push(win(next.rndName, winner!, loser!, choice % 7 ? {} : { status: 'walkover' }));
    beaten.push(loser!);
  }
  return { results, beaten, fixtures: due() };
}

const choices = fc.array(fc.nat(1000), { maxLength: 32, size: 'max' });
const formats = fc.constantFrom<FormatCode>('8', '12', '16', '24', '32');
const ranks = fc.array(fc.nat(8), { minLength: 16, maxLength: 16 });
/** Some of the fixtures, either way up, with a day and time, in another order. */
const entered = (fixtures: MatchSketch[], order: number[]): MatchSketch[] =>
  fixtures
    .map((sketch, n) => ({ sketch, rank: order[n]! }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ sketch: { rndName, id_name_one: one, id_name_two: two }, rank }) =>
      fixture(rndName, rank % 2 ? one : two, rank % 2 ? two : one, {
        date_time: `2021-06-0${rank} 1${rank}:00:00`,
      }),
    );

test('the chances add up, open places or not, and a beaten player has none', async () => {
  const property = fc.property(formats, choices, fc.nat(60), (format, picks, open) => {
    const places = fullDraw(format).map((place, n) =>
      n === open && place !== 'bye' ? null : place,
    );
    const { results, beaten } = play(format, places, picks);
    const draw = drawOf(results, places, format);
    for (const asOf of [undefined, ...roundsFor(format)]) expectWhole(draw, format, asOf);
    for (const id of beaten) expect(draw.of(id).title).toBe(0);
    expect(draw.stillIn()).toHaveLength(FORMATS[format].players - beaten.length);
  });
  await fc.assert(property, { seed: 11, numRuns: 30 });
});

test('the chances as of a round are those that stood when it began', async () => {
  const property = fc.property(formats, choices, (format, picks) => {
    const places = fullDraw(format);
    const { results } = play(format, places, picks);
    const draw = drawOf(results, places, format);
    expect(draw.chances(DRAW_DAY)).toEqual(drawOf([], places, format).chances());
    const rounds = roundsFor(format);
    for (const [index, round] of rounds.entries()) {
      const earlier = results.filter(({ rndName }) => rounds.indexOf(rndName) < index);
      expect(draw.chances(round)).toEqual(drawOf(earlier, places, format).chances());
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 15 });
});

test('fixtures and times, in any order, change neither a stored bracket nor its chances', async () => {
  const property = fc.property(formats, choices, ranks, (format, picks, order) => {
    const places = fullDraw(format);
    const { results, fixtures } = play(format, places, picks);
    const before = drawOf(results, places, format);
    const after = drawOf([...entered(fixtures, order), ...results], places, format);
    expect(after.shape).toEqual(before.shape);
    expect(after.chances()).toEqual(before.chances());
  });
  await fc.assert(property, { seed: 11, numRuns: 30 });
});

test('later fixtures, in any order, change neither an inferred bracket nor its chances', async () => {
  const property = fc.property(
    fc.constantFrom<FormatCode>('16', '32'),
    choices,
    ranks,
    (format, picks, order) => {
      const places = fullDraw(format);
      const { results, fixtures } = play(format, places, picks);
      const isLater = ({ rndName }: MatchSketch) => rndName !== 'Round 1';
      const first = play(format, places, []).fixtures.map(
        (due) =>
          results.find(
            (result) =>
              !isLater(result) &&
              [result.id_name_one, result.id_name_two].includes(due.id_name_one),
          ) ?? due,
      );
      const known = [...first, ...results.filter(isLater)];
      const before = drawOf(known, undefined, format);
      const after = drawOf(
        [...known, ...entered(fixtures.filter(isLater), order)],
        undefined,
        format,
      );
      expectWhole(after, format);
      expect(after.shape).toEqual(before.shape);
      expect(after.chances()).toEqual(before.chances());
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 30 });
});

test('a title chance is that of the semi-final times that of each possible final', () => {
  const { archive, of } = drawOf([
    fixture(SEMI, 'ann', 'bea', { seed_one: '1', seed_two: '4' }),
    fixture(SEMI, 'cat', 'dee', { seed_one: '2', seed_two: '7' }),
  ]);
  const [first, second] = archive.matchesIn(1);
  const [top, bottom] = [first!, second!].map((semi) => forecastOf(archive, semi).chanceOne);
  const [cat, dee] = [second!.one, second!.two].map(
    (two) => forecastOf(archive, { ...first!, round: 'Final', two }).chanceOne,
  );
  expect(of('ann').reach.Final).toBeCloseTo(top!, 9);
  expect(of('ann').title).toBeCloseTo(top! * (bottom! * cat! + (1 - bottom!) * dee!), 9);
});

const CANCELLED = { schedule: 'cancelled' } as const;
const TOP_HALF = [win(QUARTER, 'ann', 'bea'), win(QUARTER, 'cat', 'dee')];
const UPSETS: [string, MatchSketch[], string][] = [
  ['a walkover', [win(QUARTER, 'ann', 'bea', { status: 'walkover' }), QUARTERS[1]!], 'ann cat dee'],
  ['a cancellation', [fixture(QUARTER, 'ann', 'bea', CANCELLED), QUARTERS[1]!], 'ann bea cat dee'],
  [
    'a cancellation and the next fixture',
    [fixture(QUARTER, 'ann', 'bea', CANCELLED), TOP_HALF[1]!, fixture(SEMI, 'bea', 'cat')],
    'bea cat',
  ],
  [
    'a replaced player',
    [fixture(QUARTER, 'ann', 'bea', CANCELLED), QUARTERS[1]!, fixture(QUARTER, 'ann', 'ivy')],
    'ann cat dee ivy',
  ],
  [
    'a walkover played after all',
    [win(QUARTER, 'ann', 'bea', { status: 'walkover' }), QUARTERS[1]!, win(QUARTER, 'ivy', 'ann')],
    'cat dee ivy',
  ],
  ['a lucky loser', [...TOP_HALF, fixture(SEMI, 'ann', 'dee', { seed_two: 'LL' })], 'ann dee'],
  [
    'a reserve',
    [...TOP_HALF, fixture(SEMI, 'ann', 'cat', CANCELLED), fixture(SEMI, 'ivy', 'cat')],
    'cat ivy',
  ],
  [
    'matches outside the tree',
    [...TOP_HALF, win('Qualifying Final', 'ivy', 'ann'), fixture('Third Place', 'bea', 'dee')],
    'ann cat',
  ],
];

test.each(UPSETS)('%s leaves the bracket whole, stored or inferred', (_, sketches, topHalf) => {
  for (const places of [PLACES, undefined]) {
    const draw = drawOf([...sketches, ...QUARTERS.slice(2)], places);
    expectWhole(draw, '8');
    expect(draw.stillIn()).toEqual([...topHalf.split(' '), ...EIGHT.slice(4)].sort());
    expect(draw.bracket.flatMap(({ misfits }) => misfits)).toEqual([]);
  }
});

test('a match left behind by a corrected winner is a misfit, and moves nobody', () => {
  const draw = drawOf([win(QUARTER, 'bea', 'ann'), TOP_HALF[1]!, win(SEMI, 'ann', 'cat')], PLACES);
  expect(draw.bracket[1]!.misfits).toMatchObject([{ id: 3 }]);
  expect(draw.shape[1]![0]).toEqual(['bea', 'cat']);
  expect(draw.of('ann').title).toBe(0);
});

test('a later result carries a stored draw across a missing one', () => {
  const draw = drawOf([win(SEMI, 'bea', 'cat')], PLACES);
  expectWhole(draw, '8');
  expect(draw.stillIn()).toEqual(['bea', ...EIGHT.slice(4)]);
});

test('an open place is an unknown entrant until a match names the qualifier', () => {
  const places = PLACES.with(1, null);
  expect(drawOf([], places).chances()[1]).toMatchObject({
    playerId: null,
    reach: { [QUARTER]: 1 },
  });
  expect(drawOf([fixture(QUARTER, 'ivy', 'ann')], places).chances()[1]!.playerId).toBe('ivy');
});

test('adopting an inferred bracket with byes keeps its pairings and favourites', () => {
  const sketches = [0, 1, 2, 3].map((n) => win('Round 1', `won${n}`, `lost${n}`));
  sketches.push(
    ...[2, 0, 3, 1].map((n) => fixture(QUARTER, `won${n}`, `seed${n}`, { seed_two: `${n + 1}` })),
  );
  const inferred = drawOf(sketches, undefined, '12');
  const places = placesOf(inferred.bracket).map((place) =>
    place && place !== 'bye' ? { id_name: place.playerId, seed: place.seed ?? undefined } : place,
  );
  expect(places.slice(0, 4)).toEqual([
    { id_name: 'seed0', seed: '1' },
    'bye',
    { id_name: 'lost0' },
    { id_name: 'won0' },
  ]);
  const stored = drawOf(sketches, places, '12');
  expectWhole(stored, '12');
  expect(stored.shape).toEqual(inferred.shape);
  // The figures move, as a stored draw shows the model every seed from the start.
  const favourites = ({ of }: typeof stored) =>
    ['seed0', 'seed1', 'seed2', 'seed3', 'won0'].sort((a, b) => of(b).title - of(a).title);
  expect(favourites(stored)).toEqual(favourites(inferred));
});

test('a box league has chances from draw day to its final', () => {
  const groups = [EIGHT.slice(0, 4), EIGHT.slice(4)];
  const results = groups
    .flatMap(groupSchedule)
    .map(({ round, pair }) => win(round, ...pair, { score: SCORES['2-0'] }));
  const after = (count: number, more: MatchSketch[] = []) =>
    drawOf([...results.slice(0, count), ...more], undefined, '508', groups);
  for (const count of [0, 5, 8, 12]) expectWhole(after(count), '508');
  expect(after(12).stillIn()).toEqual(['ann', 'bea', 'eve', 'fay']);
  const late = after(12, [win(SEMI, 'fay', 'ann')]);
  expect(late.stillIn()).toEqual(['bea', 'eve', 'fay']);
  expect(late.chances(DRAW_DAY)).toEqual(after(0).chances());
});

test('the winner meets either player of the next match, whoever has won it', () => {
  const opponents = (sketches: MatchSketch[], places?: PlaceRecord[]) => {
    const { archive } = drawOf(sketches, places);
    return nextOpponents(archive, archive.matches.get(1)!);
  };
  const either = { round: SEMI, playerIds: ['cat', 'dee'], hasOpenPlace: false };
  expect(opponents([QUARTERS[0]!], PLACES)).toEqual(either);
  expect(opponents(TOP_HALF, PLACES)).toEqual(either);
  expect(opponents(TOP_HALF.slice(0, 1), PLACES.with(3, 'bye'))).toEqual({
    ...either,
    playerIds: ['cat'],
  });
  expect(opponents(TOP_HALF.slice(0, 1), PLACES.with(3, null))).toMatchObject({
    playerIds: ['cat'],
    hasOpenPlace: true,
  });
  expect(opponents(QUARTERS)).toBeNull();
  expect(opponents([fixture('Final', 'ann', 'eve')], PLACES)).toBeNull();
});
