import { expect, test } from 'vitest';
import { homeView } from '../../../src/views/home/home.ts';
import { previewPage } from '../../../src/views/preview/preview.ts';
import { toSite } from '../../../src/views/site.ts';
import { matchListView } from '../../../src/views/tournaments/match-list.ts';
import { fixture, player, siteOf, snapshotOf, tournament, win } from '../../support/archive.ts';
import { renderedAfter } from '../../support/backlog.ts';

const PLACES = ['ann', 'bye', 'cat', 'dee', 'eve', 'fay', 'bye', 'bea'];
const places = PLACES.map((id) => (id === 'bye' ? id : { id_name: id }));
const SETTING = {
  players: PLACES.filter((id) => id !== 'bye').map((id) => player(id)),
  tournaments: [
    tournament(1, { draws: { women: { format: '8', groups: [], best_of: {}, places } } }),
  ],
};
const drawOf = (sketches) => matchListView(siteOf(sketches, SETTING), 1).draws.shown[0];
const rowOf = ({ rows }, name: string) => rows.find((row) => row.name === name);

const QUARTERS = [win('Quarter Final', 'cat', 'dee'), win('Quarter Final', 'eve', 'fay')];
const SEMIS = [win('Semi Final', 'ann', 'cat'), win('Semi Final', 'eve', 'bea')];
const TO_COME = [fixture('Quarter Final', 'cat', 'dee')];

test('before any fixture, every player has chances and a link to her page', () => {
  const { titleRace, bracket } = drawOf([]);
  expect(titleRace.latest).toBeNull();
  expect(titleRace.opening.columns.map(({ short }) => short)).toEqual(['SF', 'F', 'Title']);
  expect(titleRace.opening.rows.map(({ url }) => url)).toEqual(
    ['ann', 'bea', 'cat', 'dee', 'eve', 'fay'].map((id) => `/players/${id}`),
  );
  expect(rowOf(titleRace.opening, 'Ann One').cells.map(({ text }) => text)).toEqual([
    '100',
    '50',
    '25.0',
  ]);
  expect(bracket.rounds[0].slots.map(({ kind }) => kind)).toEqual(['bye', 'ahead', 'ahead', 'bye']);
  expect(homeView(siteOf([], SETTING)).front.shown.races[0].race.opening.rows).toHaveLength(5);
});

test('results move the latest chances, and leave those of draw day alone', () => {
  const { opening, latest } = drawOf(QUARTERS).titleRace;
  const figures = ({ rows }) => rows.map(({ name, cells }) => [name, cells]);
  expect(figures(opening)).toEqual(figures(drawOf([]).titleRace.opening));
  expect(rowOf(latest, 'Dee Four')).toBeUndefined();
  const cat = rowOf(latest, 'Cat Three');
  expect(cat.change.direction).toBe('up');
  expect(Number(cat.change.text)).toBeCloseTo(Number(cat.cells.at(-1).text) - 12.5, 0);
});

test('a finished draw keeps its draw-day table, with how far each player got', () => {
  const { opening, latest } = drawOf([...QUARTERS, ...SEMIS, win('Final', 'eve', 'ann')]).titleRace;
  expect(latest).toBeNull();
  expect(Object.fromEntries(opening.rows.map(({ name, outcome }) => [name, outcome.name]))).toEqual(
    {
      'Ann One': 'Final',
      'Bea Two': 'Semi-final',
      'Cat Three': 'Semi-final',
      'Dee Four': 'Quarter-final',
      'Eve Five': 'Champion',
      'Fay Six': 'Quarter-final',
    },
  );
});

test('a winner with no fixture yet stands in the bracket', () => {
  const { rounds, paths } = drawOf([...QUARTERS, SEMIS[0]]).bracket;
  expect(rounds[2].slots[0].lines[0]).toMatchObject({
    player: { name: 'Ann One' },
    words: null,
  });
  expect(paths.find(({ name }) => name === 'Fay Six')).toMatchObject({
    places: [2, 1, 0],
    played: 1,
  });
});

test('a preview says whom the winner meets, and keeps results behind the switch', () => {
  const fresh = { ...SETTING, venue_days: { 1: '2021-06-09' } };
  function meets(id: number, sketches) {
    const written = sketches.map((each) => ({ ...each, summary: 'Close.' }));
    const { shown, hidden } = previewPage(siteOf(written, fresh), id);
    return [shown.winnerMeets, hidden.winnerMeets];
  }
  const meetsAnn = 'The winner meets Ann One in the semi-final.';
  expect(meets(1, TO_COME)).toEqual([meetsAnn, meetsAnn]);
  // Once its result shows, nothing is still to come.
  expect(meets(1, QUARTERS)).toEqual([null, meetsAnn]);
  expect(meets(3, [...QUARTERS, fixture('Semi Final', 'ann', 'cat'), SEMIS[1]])).toEqual([
    'The winner meets Eve Five in the final.',
    'The winner meets Eve Five or Bea Two in the final.',
  ]);
});

test('renaming a player who has only a bye touches the preview that names her', () => {
  const snapshot = snapshotOf(TO_COME, SETTING);
  const before = toSite(snapshot);
  const players = [player('ann', { name: 'Ann Other' })];
  const changes = { ...snapshot, since: 1, revision: 2, players, tournaments: [], matches: [] };
  expect(renderedAfter(before, changes)).toContainEqual(expect.stringMatching(/^\/preview\/1\//));
});
