import { expect, test } from 'vitest';
import { exportBytes } from '../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { csv, emptyArchive } from './empty-archive.ts';

/** One fixture as a paste, as a file, and as a file with the time in the date's cell. */
function everyWay({ day = '2024-03-09', time = '18:00', name = 'Dan Four' }) {
  return [
    csv(day, `${time} Al One v ${name}`),
    csv('date,time,player_one,player_two', `"${day}",${time},Al One,"${name}"`),
    csv('date,player_one,player_two', `"${day} ${time}",Al One,"${name}"`),
  ].map((bytes) => {
    const { store, load } = emptyArchive();
    load('tournament,end_date', 'Quay Open,2024-03-10');
    importFile(store, bytes, {
      tourn_id: 1,
      draw: 'men',
      round: 'Final',
      choices: { odd_name: 'as_stated' },
    });
    return store;
  });
}

test.each([
  [{ time: '6:30' }, { date_time: '2024-03-09 18:30:00' }],
  [{ time: '06:30' }, { date_time: '2024-03-09 06:30:00' }],
  [{ time: '6.30am' }, { date_time: '2024-03-09 06:30:00' }],
  [{ time: '11:00' }, { date_time: '2024-03-09 11:00:00' }],
  [{ day: 'Saturday 9th March 2024' }, { date_time: '2024-03-09 18:00:00' }],
  [{ day: 'March 9, 2024' }, { date_time: '2024-03-09 18:00:00' }],
  [{ name: 'Dan Four ROU' }, { name_two: 'Dan Four', country_two: 'ROU' }],
  [{ name: 'Dan Four (DEU)' }, { name_two: 'Dan Four', country_two: 'GER' }],
  [{ name: 'Dan Four TAN' }, { country_two: null }],
])('%j reads the same in a paste and a file', (written, match) => {
  expect(everyWay(written).map((store) => store.matches.get(1))).toMatchObject([
    match,
    match,
    match,
  ]);
});

test.each(['06:30', '6:30'])('a morning match in our export comes back from %s', (time) => {
  const exported = Buffer.from(exportBytes(everyWay({ time: '06:30' })[0]!, 'csv')).toString();
  expect(exported).toContain(',06:30,');
  const { store } = emptyArchive();
  importFile(store, Buffer.from(exported.replace('06:30', time)));
  expect(store.matches.get(1)?.date_time).toBe('2024-03-09 06:30:00');
});
