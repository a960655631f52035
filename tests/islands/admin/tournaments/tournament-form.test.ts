import { expect, test } from 'vitest';
import {
  groupsToSet,
  roundsToSet,
  tournamentChanges,
  tournamentValues,
  withBestOf,
} from '../../../../src/islands/admin/tournaments/tournament-form.ts';
import { seededApp } from '../../../support/test-app.ts';

const BLANK = tournamentValues(undefined).women;
const DRAWS = {
  men: { format: '32', best_of: { 'Qualifying Final': 3 } },
  women: { groups: [{ name: 'A', players: ['ann-one'] }] },
};

async function savedWith(editsOf: (values: any) => object) {
  const { owner } = await seededApp();
  const before = (await owner.saveTournament({ tourn_id: 1, draws: DRAWS })).body;
  const changes = tournamentChanges(editsOf(tournamentValues(before)), before);
  return { before, after: (await owner.saveTournament(changes)).body };
}

test('saving every value as it was shown changes nothing', async () => {
  const { before, after } = await savedWith((values) => values);
  expect(after).toEqual(before);
});

test('a new tournament has no size until one is chosen', () => {
  expect(tournamentValues(undefined).tFormat).toBe('');
});

test('a draw follows a new format unless it has its own', async () => {
  const { after } = await savedWith((values) => ({ ...values, tFormat: '8' }));
  expect(after.draws).toMatchObject({ men: { format: '32' }, women: { format: '8' } });
});

test('empty places and empty groups are not saved', async () => {
  const groups = [
    { name: 'A', players: ['', 'bea-two'] },
    { name: 'B', players: [''] },
  ];
  const { after } = await savedWith(() => ({ women: { ...BLANK, groups } }));
  expect(after.draws.women.groups).toEqual([{ name: 'A', players: ['bea-two'] }]);
});

test.each([
  [' stream.example/live', 'https://stream.example/live'],
  ['http://stream.example', 'http://stream.example'],
  ['', null],
])('where to watch typed as "%s" is saved as %s', async (watch_url, saved) => {
  expect((await savedWith(() => ({ watch_url }))).after.watch_url).toBe(saved);
});

test('a round outside the format is offered for as long as its length is stated', () => {
  const stated = withBestOf(BLANK, 'Third Place', '3');
  expect(roundsToSet(stated, '8')).toEqual(['Quarter Final', 'Semi Final', 'Third Place', 'Final']);
  expect(withBestOf(stated, 'Third Place', '')).toEqual(BLANK);
});

test('only a box league offers groups that it does not have yet', () => {
  const half = { ...BLANK, groups: [{ name: 'B', players: [] }] };
  expect(groupsToSet(half, '508').map(({ name }) => name)).toEqual(['Group A', 'B']);
  expect(groupsToSet(BLANK, '16')).toEqual([]);
});
