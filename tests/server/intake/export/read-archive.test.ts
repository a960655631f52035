import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportBytes } from '../../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { emptyArchive, result, RESULTS } from '../empty-archive.ts';

const released = (format: number) =>
  readFileSync(new URL(`releases/${format}.json.txt`, import.meta.url), 'utf8');

function todays() {
  const { store, load } = emptyArchive();
  load(RESULTS, result(), result({ round: 'Semi Final', loser: 'Cat Three' }));
  return { store, text: () => Buffer.from(exportBytes(store, 'json')).toString() };
}

test.each([5, 9, 13, 20])('an export written at format %i comes back whole', (format) => {
  const { store } = emptyArchive();
  const { problems } = importFile(store, Buffer.from(released(format)));
  const { revision, ...sent } = JSON.parse(released(format));
  expect(JSON.parse(Buffer.from(exportBytes(store, 'json')).toString())).toMatchObject(sent);
  expect(problems).toEqual([]);
});

test('a year that an archive has stored comes back, whichever release exported it', () => {
  const { store, text } = todays();
  store.transaction(() =>
    store.matches.update(1, { ...store.matches.get(1)!, date_time: '0224-03-09 00:00:00' }),
  );
  const older = released(20).replace(
    '"2030-05-07 00:00:00","date_known":"event"',
    '"0224-03-09 00:00:00","date_known":"day"',
  );
  for (const file of [text(), older]) {
    const copy = emptyArchive().store;
    importFile(copy, Buffer.from(file));
    expect(copy.matches.get(1)?.date_time).toBe('0224-03-09 00:00:00');
  }
});

test.each([
  ['"date_time":"2024', '"date_time":"9024', 'The year 9024 cannot be right'],
  ['"end_date":"2024', '"end_date":"9024', 'The year 9024 cannot be right'],
  ['"watch_url":null', '"watch_url":"ftp://example.org"', 'watch_url: expected an address'],
  ['"time_zone":null', '"time_zone":"Nowhere/Much"', 'time_zone'],
  ['"aliases":[]', '"aliases":[],"former_ids":["Ann/One"]', 'former_ids'],
  ['"rank_one":null', '"rank_one":0', 'rank_one: expected at least 1'],
  ['"winner":"bea-two"', '"winner":"cat-three"', 'not in this match'],
  ['"rndName":"Final"', '"rndName":"Round 9"', 'Round 9'],
  ['{"id":1,"tourn_id":1', '{"id":1,"tourn_id":7', 'not in the file'],
])('an export edited from %s to %s is refused at that line', (from, to, cause) => {
  const edited = todays().text().replace(from, to);
  const { store, refusalOf } = emptyArchive();
  const line = edited.split('\n').findIndex((each) => each.includes(to)) + 1;
  expect(refusalOf(Buffer.from(edited)).problems).toEqual([
    { line, message: expect.stringMatching(cause) },
  ]);
  expect(store.revision()).toBe(0);
});

test('a published article needs its date', () => {
  const edited = released(20).replace(/"published_at":"[^"]+"/, '"published_at":null');
  expect(emptyArchive().refusalOf(Buffer.from(edited)).error.message).toContain('published_at');
});

test('a bad record can be skipped, and a file may be laid out afresh', () => {
  const file = JSON.parse(todays().text());
  file.matches[0].rank_one = 0;
  const { store } = emptyArchive();
  const report = importFile(store, Buffer.from(JSON.stringify(file)), { skip_bad_rows: true });
  expect(report.skipped).toBe(1);
  expect(store.matches.all()).toMatchObject([{ id: 2 }]);
});

test.each([
  ['cut short', (text: string) => text.slice(0, -200), 'cut short'],
  ['foreign', () => '{"db": [{"data": {}}]}', 'not an export of an archive'],
  ['a backup’s manifest', () => '{"format_version": 26}', 'not a whole export'],
  ['newer', (text: string) => text.replace(': 1,', ': 2,'), 'newer release'],
])('a JSON file that is %s is refused', (_, change, cause) => {
  const { error } = emptyArchive().refusalOf(Buffer.from(change(todays().text())));
  expect(error.message).toContain(cause);
});
