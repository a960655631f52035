import { expect, test } from 'vitest';
import { tapeView } from '../../../src/views/preview/tape.ts';
import {
  fixture,
  lastMatchOf,
  tournament,
  win,
  type MatchSketch,
  type Setting,
} from '../../support/archive.ts';

function tapeOf(sketches: MatchSketch[], setting?: Setting) {
  const { archive, match } = lastMatchOf(sketches, setting);
  return Object.fromEntries(tapeView(archive, match).map(({ label, cells }) => [label, cells]));
}
const texts = (cells) => cells.map(({ text }) => text);

const SEMIS = ['Round 1', 'Quarter Final', 'Semi Final'].flatMap((round) => [
  win(round, 'ann', 'cat', { minutes: 30 }),
  win(round, 'bea', 'dee', { score: '12-10, 5-11, 11-5, 5-11, 11-5', minutes: 60 }),
]);

test('a row needs a figure for both players, and is counted from each one’s own side', () => {
  const tape = tapeOf([
    win('Round 2', 'eve', 'ann', { status: 'walkover' }),
    ...SEMIS,
    fixture('Final', 'ann', 'bea'),
  ]);
  expect(Object.entries(tape).map(([label, cells]) => [label, ...texts(cells)])).toEqual([
    ['Matches won', '3 of 3', '3 of 3'],
    ['Games won', '100%', '60%'],
    ['Rallies won', '68.8%', '51.2%'],
    ['Average minutes', '30', '60'],
  ]);
  expect(tape['Average minutes']).toMatchObject([
    { bar: 50, leads: false },
    { bar: 100, leads: false },
  ]);
});

test('there is no tape when a player has only one or two earlier matches', () => {
  expect(tapeOf([...SEMIS.slice(0, 5), fixture('Final', 'ann', 'bea')])).toEqual({});
});

test('neither the match’s own result nor a later one changes the tape', () => {
  const later = win('Final', 'ann', 'bea', { tourn_id: 2 });
  expect(tapeOf([...SEMIS, later, win('Final', 'bea', 'ann')])).toEqual(
    tapeOf([...SEMIS, fixture('Final', 'ann', 'bea')]),
  );
});

test('recent form is the last ten matches of a longer career', () => {
  const events = Array.from({ length: 7 }, (_, n) => [
    win('Quarter Final', 'ann', 'cat', { tourn_id: n + 1 }),
    win('Semi Final', 'ann', 'eve', { tourn_id: n + 1 }),
    win('Quarter Final', 'bea', 'dee', { tourn_id: n + 1 }),
    win('Semi Final', 'bea', 'fay', { tourn_id: n + 1 }),
    (n < 6 ? win : fixture)('Final', 'ann', 'bea', { tourn_id: n + 1 }),
  ]);
  expect(texts(tapeOf(events.flat())['Recent form'])).toEqual(['10 of 10', '7 of 10']);
});

test('a career’s counts say what they span, and form is left out where wins are missing', () => {
  const score = '12-10, 5-11, 11-5, 5-11, 11-5';
  const finals = Array.from({ length: 12 }, (_, n) =>
    win('Final', n < 3 ? 'bea' : 'ann', n < 3 ? 'ann' : 'bea', { tourn_id: n + 1, score }),
  );
  const tape = tapeOf([...finals, fixture('Final', 'ann', 'bea', { tourn_id: 13 })]);
  expect(tape['Recent form']).toBeUndefined();
  for (const label of ['Matches won', 'Titles'])
    expect(tape[label][0].note).toBe('covered here since 2021');
  expect(texts(tape['Five-gamers won'])).toEqual(['9 of 12', '3 of 12']);
  expect(texts(tape['Tie-breaks won'])).toEqual(['9 of 12', '3 of 12']);
  expect(tape.Rating[0]).toMatchObject({ bar: null, leads: true });
  expect(tape.Rating[0].note).toBe('10 Jun 2032');
  expect(texts(tape.Titles)).toEqual(['9', '3']);
});

test('two of the smallest titles, and the wins that came with them, lead no row against a player from the top', () => {
  const tiers = ['Challenger 5', 'Challenger 5', 'Platinum', 'Platinum', 'Gold'];
  const tape = tapeOf(
    [
      ...[1, 2].flatMap((tourn_id) =>
        ['Semi Final', 'Final'].map((round) => win(round, 'ann', 'cat', { tourn_id })),
      ),
      ...[3, 4].flatMap((tourn_id) => [
        win('Quarter Final', 'bea', 'dee', { tourn_id }),
        win('Semi Final', 'eve', 'bea', { tourn_id }),
      ]),
      fixture('Quarter Final', 'ann', 'bea', { tourn_id: 5 }),
    ],
    { tournaments: tiers.map((tier, at) => tournament(at + 1, { tier })) },
  );
  expect(tape['Usual level']).toMatchObject([
    { text: 'Challenger 5' },
    { text: 'Platinum', leads: true },
  ]);
  expect(tape.Titles[0]).toMatchObject({
    text: '2',
    note: 'up to Challenger 5, covered here since 2021',
  });
  expect(texts(tape['Matches won'])).toEqual(['4 of 4', '2 of 4']);
  const led = Object.keys(tape).filter((label) => label !== 'Rating' && tape[label][0].leads);
  expect(led).toEqual([]);
});
