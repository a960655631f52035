import { expect, test } from 'vitest';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { csv, emptyArchive, result, RESULTS } from './empty-archive.ts';

const FIXTURES = 'tournament,draw,round,date,time,player_one,player_two,prediction,summary';
const FIXTURE = 'Quay Open 2024,women,Final,2024-03-09,18:30,Bea Two,Ann One,3-1 One,A close one.';

test('a result creates its tournament and players', () => {
  const { store, load } = emptyArchive();
  expect(load(RESULTS, result())).toMatchObject({
    added: 1,
    updated: 0,
    unchanged: 0,
    problems: [],
  });
  expect(store.tournaments.all()).toMatchObject([{ name: 'Quay Open 2024' }]);
  expect(store.players.all().map(({ gender }) => gender)).toEqual([0, 0]);
  expect(store.matches.published()).toMatchObject([
    { date_known: 'day', result: { winner: 'bea-two', score: '11-4, 11-6, 11-8' } },
  ]);
});

test('a repeated import writes nothing', () => {
  const { store, load } = emptyArchive();
  load(RESULTS, result());
  const revision = store.revision();
  expect(load(RESULTS, result())).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
  expect(store.revision()).toBe(revision);
});

test('a result joins its fixture, which keeps its order, time, pick and write-up', () => {
  const { store, load } = emptyArchive();
  load(FIXTURES, FIXTURE);
  expect(load(RESULTS, result({ winner: 'Ann One', loser: 'Bea Two' })).updated).toBe(1);
  expect(store.matches.published()).toMatchObject([
    {
      id_name_one: 'bea-two',
      date_time: '2024-03-09 18:30:00',
      predictionString: '3-1 One',
      summary: 'A close one.',
      result: { winner: 'ann-one' },
    },
  ]);
});

test.each([
  ['', '', 'ann-one'],
  ['3', '2', 'bea-two'],
  ['10', '9', 'bea-two'],
  ['9/16', '9/16', 'ann-one'],
  ['WC', '9/16', 'bea-two'],
])('with seeds "%s" and "%s", %s comes first whoever won', (annSeed, beaSeed, first) => {
  const { store, load } = emptyArchive();
  const [ann, bea] = [`Ann One,${annSeed}`, `Bea Two,${beaSeed}`];
  load(
    'tournament,draw,round,date,winner,winner_seed,loser,loser_seed',
    `Quay Open,women,Final,2024-03-09,${ann},${bea}`,
    `Dock Open,women,Final,2024-04-09,${bea},${ann}`,
  );
  expect(store.matches.published().map((match) => match.id_name_one)).toEqual([first, first]);
});

test('an impossible score is kept and reported by its line, and a missing one is just kept', () => {
  const { store, load } = emptyArchive();
  const { problems } = load(
    `${RESULTS},summary`,
    `${result({ round: 'Semi Final', loser: 'Cat Three', score: '' })},"Two\r\nlines"`,
    '',
    result({ score: '13-9, 11-6, 11-8' }),
  );
  expect(problems).toEqual([{ line: 5, message: expect.stringContaining("13-9 can't end") }]);
  const scores = store.matches.published().map((match) => match.result?.score);
  expect(scores).toEqual(['', '13-9, 11-6, 11-8']);
});

test('spellings of one name are one player', () => {
  const { store, load } = emptyArchive();
  load(
    RESULTS,
    result({ winner: 'Zoë El Two' }),
    result({ round: 'SF', winner: 'Zoe ElTwo', loser: 'Cat Three' }),
  );
  expect(store.players.all()).toHaveLength(3);
});

test('a byte order mark, Windows line ends and capitals in the header change nothing', () => {
  const { store, load } = emptyArchive();
  load(RESULTS, result());
  const saved = Buffer.from(`\uFEFF${RESULTS.toUpperCase()}\r\n${result()}\r\n,,,,,,\r\n`);
  expect(importFile(store, saved)).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
});

test('a dry run reports and saves nothing', () => {
  const { store } = emptyArchive();
  expect(importFile(store, csv(RESULTS, result()), { dry_run: true }).added).toBe(1);
  expect([store.players.all(), store.tournaments.all()]).toEqual([[], []]);
});
