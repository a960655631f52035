import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../../src/api/limits.ts';
import { unpack } from '../../../../src/server/intake/table/workbook.ts';
import { importFromRequest } from '../../../../src/server/intake/handler.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { emptyArchive } from '../empty-archive.ts';
import { workbookOf } from './workbook-of.ts';

const HEADER = ['Tournament', 'Draw', 'Round', 'Date', 'Time', 'Winner', 'Loser', 'Minutes'];
const final = (serial: number) => [
  'Quay Open',
  'women',
  'Final',
  { serial },
  { serial: 0.75 },
  'Zoë Two',
  'Ann One',
  41,
];

test.each([
  [false, 45360],
  [true, 43898],
])('dates, times and numbers are read (1904: %s)', async (from1904, serial) => {
  const { store } = emptyArchive();
  importFile(store, await unpack(workbookOf({ Results: [HEADER, final(serial)] }, { from1904 })));
  expect(store.matches.get(1)).toMatchObject({
    date_time: '2024-03-09 18:00:00',
    name_two: 'Zoë Two',
    result: { minutes: 41 },
  });
});

test('the sheet of matches is read, the others are named, and lines are its row numbers', async () => {
  const file = workbookOf({
    Cover: [['Our results']],
    Spring: [['Title'], [], HEADER, final(45360)],
  });
  expect(await importFromRequest(emptyArchive().store, file, {})).toMatchObject({
    added: 1,
    problems: [{ line: 3, message: expect.stringContaining('"Spring" was read, not "Cover"') }],
  });
});

test('a chart on its own tab is passed over', async () => {
  const source = await unpack(workbookOf({ Results: [HEADER, final(45360)] }, { chartTab: true }));
  expect(importFile(emptyArchive().store, source)).toMatchObject({ added: 1, problems: [] });
});

test.each([
  ['2024-03-09', '18:30:00'],
  ['2024-03-09T00:00:00', 'T18:30:00.000'],
  ['2024-03-09T00:00:00Z', '1899-12-30T18:30:00Z'],
  ['2024-03-09', 'PT18H30M'],
])('ISO cells are read as they show: %s %s', async (day, time) => {
  const { store } = emptyArchive();
  const row = ['Quay Open', 'women', 'Final', { iso: day }, { iso: time }, 'Bea Two', 'Ann One'];
  importFile(store, await unpack(workbookOf({ Results: [HEADER, row] })));
  expect(store.matches.get(1)?.date_time).toBe('2024-03-09 18:30:00');
});

test('a formula that was saved without its value is not an empty cell', async () => {
  const row = [...final(45360).slice(0, -1), { formula: '40+1' }];
  const source = await unpack(workbookOf({ Results: [HEADER, row] }));
  expect(() => importFile(emptyArchive().store, source)).toThrow('Minutes holds a formula');
});

test('rows that are only formatted do not count', async () => {
  const moreRows = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
  const source = await unpack(workbookOf({ Results: [HEADER, final(45360)] }, { moreRows }));
  expect(importFile(emptyArchive().store, source).added).toBe(1);
});

const withCellAt = (column: string, row: number) =>
  workbookOf(
    { Results: [HEADER] },
    { moreRows: `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>` },
  );

test.each([
  ['200,000 rows', () => withCellAt('A', 300_000)],
  ['cells', () => withCellAt('XFD', 100_000)],
  ['.ods', () => zipSync({ mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet') })],
  ['.xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['PDF', () => Buffer.from('%PDF-1.7')],
  ['picture', () => Buffer.from('ffd8ffe000104a464946', 'hex')],
  ['no workbook, and no export of WordPress', () => zipSync({ 'results.csv': strToU8('a,b') })],
  ['damaged', () => workbookOf({ Results: [HEADER] }).subarray(0, 300)],
])('a file is refused with the cause: %s', async (cause, file) => {
  await expect(unpack(file())).rejects.toThrow(cause);
});

test.each(['BMW Open', 'GIFFORD Ann', 'MZ Cup', 'ID3'])(
  'a text may start with %s',
  async (start) => {
    for (const bytes of [Buffer.from(`${start},1`), Buffer.from(`\uFEFF${start},1`, 'utf16le')])
      expect(await unpack(bytes)).toBe(bytes);
  },
);

test('the size limit counts what comes out of a zip, whatever it claims', async () => {
  const zip = Buffer.from(
    zipSync({ 'xl/a.xml': new Uint8Array(LIMITS.importBytes + 1) }, { level: 1 }),
  );
  zip.writeUInt32LE(100, 22);
  await expect(unpack(zip)).rejects.toMatchObject({ code: 'too_large' });
}, 30_000);
