import { expect, test } from 'vitest';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { csv, emptyArchive, result, RESULTS } from '../empty-archive.ts';

test.each([
  ...[
    '9.3.2024',
    '9.3.24',
    '2024/3/9',
    '20240309',
    '9 Mar 2024',
    '09-Mar-24',
    'Saturday 9th March 2024',
    '"March 9, 2024"',
    '45360',
    '2024-03-09 00:00:00',
  ].map((date) => [date, '00:00', 'day']),
  ...['45360.75', '2024-03-09T18:00', '09.03.2024 18.00', '9 Mar 2024 6:00 PM'].map((date) => [
    date,
    '18:00',
    'time',
  ]),
])('%s is 9 March', (date, time, date_known) => {
  const { store, load } = emptyArchive();
  load(RESULTS, result({ date }));
  expect(store.matches.get(1)).toMatchObject({ date_time: `2024-03-09 ${time}:00`, date_known });
});

test('one date that can only be month first settles the whole file', () => {
  const { store, load } = emptyArchive();
  load(
    RESULTS,
    result({ date: '3/12/2024', round: 'Semi Final', loser: 'Cat Three' }),
    result({ date: '3/13/2024' }),
  );
  expect(store.matches.get(1)?.date_time).toBe('2024-03-12 00:00:00');
});

test('a file that shows both orders is refused with the lines', () => {
  const file = csv(RESULTS, result({ date: '13/3/2024' }), result(), result({ date: '3/14/2024' }));
  expect(emptyArchive().refusalOf(file).problems).toMatchObject([{ line: 2 }, { line: 4 }]);
});

test.each([
  ['dmy', '2024-03-09'],
  ['as_stated', '2024-03-09'],
  ['mdy', '2024-09-03'],
])('an order that nothing proves is asked for, and may be %s', (date_order, day) => {
  const { store, refusalOf } = emptyArchive();
  const file = csv(RESULTS, result({ date: '9/3/24' }));
  expect(refusalOf(file).problems).toMatchObject([{ line: 2, kind: 'date_order' }]);
  importFile(store, file, { choices: { date_order } });
  expect(store.matches.get(1)?.date_time).toContain(day);
});

test.each([
  [`${RESULTS},end_date`, `${result({ date: '3/9/2024' })},10 March 2024`],
  [`${RESULTS},end_date`, `${result({ date: '3/9/2024' })},3/10/2024`],
  ['tournament,start_date,end_date', 'Quay Open,3/4/2024,3/10/2024'],
])("a tournament's own dates in the file prove the order: %s %s", (...lines) => {
  const { store, load } = emptyArchive();
  load(...lines);
  expect(store.tournaments.all()).toMatchObject([{ end_date: '2024-03-10' }]);
});
