import { expect, test } from 'vitest';
import { emptyArchive, result, RESULTS } from '../empty-archive.ts';

const LIST = 'tournament,tourn_id,draw_size,end_date,best_of';

test('editions of one name are told apart by their last day', () => {
  const { store, load } = emptyArchive();
  load(
    'tournament,end_date,draw,round,winner,loser',
    'Quay Open,2023-03-09,women,Final,Ann One,Bea Two',
    'Quay Open,2024-03-09,women,Final,Ann One,Bea Two',
  );
  expect(store.tournaments.all()).toHaveLength(2);
  expect(store.matches.published()).toMatchObject([
    { date_known: 'event' },
    { date_known: 'event' },
  ]);
});

test('an inferred format and dates grow with later files, and qualifying takes no room', () => {
  const { store, load } = emptyArchive();
  load(RESULTS, result(), result({ round: 'Qualifying Round 1', loser: 'Dee Four' }));
  expect(store.tournaments.all()).toMatchObject([{ tFormat: '8' }]);
  load(RESULTS, result({ round: 'Round 2', date: '2024-03-05', loser: 'Cat Three' }));
  expect(store.tournaments.all()).toMatchObject([
    { tFormat: '32', start_date: '2024-03-05', end_date: '2024-03-09' },
  ]);
  expect(store.matches.published()).toHaveLength(3);
});

test('a listed tournament keeps its id and format, and its unknown first day', () => {
  const { store, load } = emptyArchive();
  load(LIST, 'Quay Open 2024,40,48,2024-03-09,');
  load(RESULTS, result({ round: 'Semi Final', date: '2024-03-08' }));
  expect(store.tournaments.all()).toMatchObject([
    { tourn_id: 40, tFormat: '48', start_date: null },
  ]);
});

test('scores are judged by the rules of their tournament', () => {
  const { load } = emptyArchive();
  load(LIST, 'Quay Open 2024,,8,2024-03-09,Best of 3; sudden death');
  const score = '11-10, 11-4';
  const { problems } = load(
    RESULTS,
    result({ score }),
    result({ tournament: 'Dock Open', date: '2024-04-09', score }),
  );
  expect(problems).toMatchObject([{ line: 3 }]);
});
