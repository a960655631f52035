import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ApiError } from '../../../../src/api/errors.ts';
import { decode } from '../../../../src/server/intake/table/decode.ts';
import { unpack } from '../../../../src/server/intake/table/workbook.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { csv, emptyArchive, result, RESULTS } from '../empty-archive.ts';
import { workbookOf } from './workbook-of.ts';

const HEADER = RESULTS.split(',');
const CELLS = [
  'Quay Open',
  'women',
  'Final',
  '2024-03-09',
  'Zoë Two',
  'Ann One',
  '11-4, 11-6, 11-8',
];
const ROW = result({ winner: 'Zoë Two' });
const TEXT = `${RESULTS}\n${ROW}\n`;
const joined = (separator: string) => [HEADER.join(separator), CELLS.join(separator)];

test.each([
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(TEXT, 'utf16le').swap16()],
  ['old Mac line ends', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['semicolons', csv('sep=;', ...joined(';'))],
  ['tabs', csv(...joined('\t'))],
  ['a title and notes', csv('"Results, by round', '', 'Date,2024', RESULTS, ',,,', ROW)],
  ['a repeated header', csv(RESULTS, ROW, RESULTS)],
  ['padded cells', csv(HEADER.join(' , '), CELLS.map((cell) => ` "${cell}" `).join(','))],
  ['full-width digits', csv(RESULTS, ROW.replace('11-4', '１１-４'))],
  ['terminal colours', csv(RESULTS, ROW.replace('Zoë', '\x1B[32mZoë\x1B[0m'))],
  ['non-breaking spaces', csv(RESULTS, ROW.replaceAll(' ', '\xA0'))],
  [
    'Markdown',
    csv(
      ...joined(' | ')
        .toSpliced(1, 0, '--- | :-:')
        .map((line) => `| ${line} |`),
    ),
  ],
  [
    'aligned columns',
    csv(...[HEADER, CELLS].map((cells) => cells.map((cell) => cell.padEnd(14)).join(''))),
  ],
])('a file with %s reads as a clean one', (_, bytes) => {
  const { store } = emptyArchive();
  expect(importFile(store, bytes)).toMatchObject({ added: 1, unchanged: 0, problems: [] });
  expect(store.matches.get(1)).toMatchObject({
    name_two: 'Zoë Two',
    date_time: '2024-03-09 00:00:00',
    result: { score: '11-4, 11-6, 11-8' },
  });
});

test.each([
  ['latin1', '1 Þóra Guðrún 900\n2 Søren Åberg 800'],
  ['latin1', 'Zoë Kägi'],
  ['utf8', `Chloé Noël,${'She is the one to beat in the final of the season. '.repeat(9)}`],
] as const)('accents in a short %s text are read rightly (%#)', (encoding, text) => {
  expect(decode(Buffer.from(text, encoding))).toBe(text);
});

test('totals, footnotes and unused columns are reported', () => {
  const report = emptyArchive().load(
    `${RESULTS},referee`,
    `${ROW},Cat`,
    'Total,,,,1',
    'Kept by the club',
  );
  expect(report).toMatchObject({
    added: 1,
    unused_columns: ['referee'],
    problems: [{ line: 3 }, { line: 4 }],
  });
});

test('pasted text may be in any encoding', () => {
  const { store, load } = emptyArchive();
  load(RESULTS, result());
  const text = Buffer.from(
    "Women's Semi-finals\r\nBea Two bt Zoë Three 11-4, 11-6, 11-8",
    'utf16le',
  );
  expect(importFile(store, text, { tourn_id: 1 }).added).toBe(1);
  expect(store.players.get('zoe-three')?.name).toBe('Zoë Three');
});

test('any text or bytes give a report or a named error', async () => {
  const { store } = emptyArchive();
  const piece = fc.oneof(
    fc.constantFrom(...HEADER, ...CELLS, ROW, ...'\n\r\t,;|"\0', '  ', '13/1/24'),
    fc.string({ unit: 'binary' }),
  );
  const text = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
  const workbook = workbookOf({ Results: [HEADER, CELLS] });
  const files = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    text.map((body) => csv(body)),
    text.map((body) => csv(RESULTS, body)),
    fc.nat(workbook.length - 1).map((at) => workbook.with(at, 0)),
  );
  const property = fc.asyncProperty(files, fc.boolean(), async (bytes, skip_bad_rows) => {
    const outcome = await unpack(bytes)
      .then((source) => importFile(store, source, { dry_run: true, skip_bad_rows }))
      .catch((error: unknown) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(ApiError);
    else expect(outcome).toHaveProperty('added');
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
}, 30_000);
