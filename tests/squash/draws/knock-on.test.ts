import { expect, test } from 'vitest';
import { toMatch, toTournament } from '../../../src/api/to-model.ts';
import { knockOnsIn } from '../../../src/squash/draws/knock-on.ts';
import { fixture, snapshotOf, tournament, win, type MatchSketch } from '../../support/archive.ts';

function found(sketches: MatchSketch[], event = tournament(1)) {
  const matches = snapshotOf(sketches).matches.map((record) => toMatch(record));
  return knockOnsIn(toTournament(event), matches).map(
    ({ reason, playerId, match, cause }) => `${playerId} ${reason} ${match.id} by ${cause.id}`,
  );
}

test('a winner plays on', () => {
  expect(found([win('Semi Final', 'ann', 'bea'), fixture('Final', 'ann', 'cat')])).toEqual([]);
});

test('a corrected winner flags every later match of the loser', () => {
  expect(
    found([
      fixture('Final', 'ann', 'dee'),
      win('Semi Final', 'ann', 'cat'),
      win('Quarter Final', 'bea', 'ann', { status: 'walkover' }),
    ]),
  ).toEqual(['ann knocked-out 2 by 3', 'ann knocked-out 1 by 3']);
});

test('a defeat in a group or a pool ends nothing, but one in the semi-final does', () => {
  const run = [
    win('Round 1', 'bea', 'ann'),
    win('Round 2', 'cat', 'ann'),
    win('Semi Final', 'dee', 'ann'),
    fixture('Final', 'ann', 'eve'),
  ];
  expect(found(run, tournament(1, { tFormat: '508' }))).toEqual(['ann knocked-out 4 by 3']);
  expect(found([win('Pool Round 1', 'bea', 'ann'), fixture('Final', 'ann', 'cat')])).toEqual([]);
});

test('third place is for those who lost a semi-final', () => {
  const semis = [win('Semi Final', 'ann', 'bea'), win('Semi Final', 'cat', 'dee')];
  const final = fixture('Final', 'ann', 'cat');
  expect(found([...semis, fixture('Third Place', 'bea', 'dee'), final])).toEqual([]);
  expect(found([...semis, fixture('Third Place', 'ann', 'dee')])).toEqual([
    'ann reached-final 3 by 1',
  ]);
});

test('a lucky loser returns once', () => {
  const qualifying = win('Qualifying Final', 'bea', 'ann');
  const next = fixture('Round 2', 'ann', 'dee');
  expect(found([qualifying, win('Round 1', 'ann', 'cat', { seed_one: 'LL' }), next])).toEqual([]);
  expect(
    found([
      qualifying,
      win('Round 1', 'cat', 'ann', { seed_one: 'LL' }),
      { ...next, seed_one: 'LL' },
    ]),
  ).toEqual(['ann knocked-out 3 by 2']);
});

test('a player is in one match of a round, not counting a cancelled one', () => {
  const first = fixture('Semi Final', 'ann', 'bea');
  const second = fixture('Semi Final', 'cat', 'ann');
  expect(found([first, second])).toEqual(['ann twice-in-round 2 by 1']);
  expect(found([{ ...first, schedule: 'cancelled' }, second])).toEqual([]);
});

test('each draw stands alone', () => {
  const other = fixture('Final', 'ann', 'cat', { draw: 'men' });
  expect(found([win('Semi Final', 'bea', 'ann'), other])).toEqual([]);
});
