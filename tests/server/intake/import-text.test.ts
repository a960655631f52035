import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ApiError } from '../../../src/api/errors.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { reviewPaste } from '../../../src/server/intake/import-paste.ts';
import { csv, emptyArchive } from './empty-archive.ts';

function quayOpen() {
  const { store, load } = emptyArchive();
  load('tournament,tourn_id,end_date', 'Quay Open 2024,40,2024-03-09');
  const paste = (...lines: string[]) => importFile(store, csv(...lines), { tourn_id: 40 });
  return { store, paste };
}

test('import publishes pasted fixtures, and reports what may have been lost', () => {
  const { store, paste } = quayOpen();
  const lines = [
    "\uFEFFWomen's Semi-Finals",
    'Ann One bt Bea Two 11-4, 14-9, 11-2',
    'Cat Three bye',
    'Cat Three v Dee Four',
    'Final',
    'Ann One v TBC',
  ];
  expect(paste(...lines)).toMatchObject({
    added: 2,
    problems: [{ line: 2, message: expect.stringContaining('14-9') }, { line: 6 }],
  });
  expect(store.matches.published()).toHaveLength(2);
  expect(paste(...lines)).toMatchObject({ added: 0, updated: 0, unchanged: 2 });
});

test('a web table with a header row is pasted text', () => {
  const { store, paste } = quayOpen();
  paste(
    'Draw\tRound\tWinner\tLoser\tScore',
    'Men\tF\tAl One\tBo Two\t11-1, 11-1',
    'Men\tR2\tAl One\tCy Three\t11-1, 11-1',
  );
  expect(store.matches.published()).toMatchObject([{ rndName: 'Final' }, { rndName: 'Round 2' }]);
});

test('a doubt refuses the import, with its candidates', () => {
  const { store, paste } = quayOpen();
  const attempt = () =>
    paste("Men's R1", 'Jo Twin bt Al One', 'Jay Twin bt Bo Two', 'R2', 'J. Twin bt Cy Three');
  expect(attempt).toThrow(
    expect.objectContaining({
      problems: [
        expect.objectContaining({
          line: 5,
          choices: expect.arrayContaining([
            { value: 'player:jo-twin', label: 'Jo Twin' },
            { value: 'player:jay-twin', label: 'Jay Twin' },
          ]),
        }),
      ],
    }),
  );
  expect(store.players.all()).toEqual([]);
});

test('text past the limit of lines is refused', () => {
  const lines = Array<string>(2_001).fill('Ann One v Bea Two');
  expect(() => quayOpen().paste(...lines)).toThrow('at most 2,000 lines');
});

test('any text gives a result or a named error', async () => {
  const { store } = quayOpen();
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom(
      'Ann One',
      'Bea Two',
      'One',
      'bt',
      'v',
      'lost to',
      '11-9',
      '3-1',
      '[1]',
      '(NZL)',
    ),
    fc.constantFrom(
      '\t',
      ',',
      'ret',
      'w/o',
      'Final',
      'Last 16',
      '31 May',
      '12:00',
      'Court 1',
      '99m',
    ),
  );
  const noise = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(' '));
  const line = fc.oneof(
    fc.tuple(noise, noise).map(([before, after]) => `${before} Ann One bt Bea Two ${after}`),
    fc.tuple(noise, fc.constantFrom(1, 40, 20_000)).map(([text, times]) => text.repeat(times)),
  );
  const property = fc.property(fc.array(line, { maxLength: 6 }), (lines) => {
    const text = lines.join('\n');
    const supplied = { tourn_id: 40, round: 'Final', draw: 'women' } as const;
    const { matches, skipped } = reviewPaste(store, { text, ...supplied });
    const numbers = [...matches, ...skipped].map((read) => read.line);
    expect(new Set(numbers).size).toBe(numbers.length);
    try {
      importFile(store, Buffer.from(text), { ...supplied, dry_run: true });
    } catch (error) {
      expect(error).toBeInstanceOf(ApiError);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
  expect(store.players.all()).toEqual([]);
}, 60_000);

test('matches that share a line are reviewed and asked about apart', () => {
  const { store } = quayOpen();
  const review = (text: string) => reviewPaste(store, { tourn_id: 40, draw: 'women', text });
  const line = 'Ann One bt Bea Two 11-4, 11-5, 11-6; [2] Cat Three bt Dee Four 11-7, 11-8, 11-9';
  expect(review(`Semi-finals: ${line}`).matches).toMatchObject([
    { players: [{ seed: null }, {}] },
    { players: [{ seed: '2' }, {}] },
  ]);
  expect(review(line).doubts.map(({ key }) => key)).toEqual(['1:round', '1.1:round']);
});

test('a count of games leaves the points that agree with it', () => {
  const { paste } = quayOpen();
  paste("Women's Final", 'Ann One bt Bea Two 11-4, 9-11, 11-6, 11-2');
  expect(paste("Women's Final", 'Ann One bt Bea Two 3-1')).toMatchObject({ unchanged: 1 });
  expect(paste("Women's Final", 'Ann One bt Bea Two 3-0')).toMatchObject({ updated: 1 });
});

test("a new name that holds a known player's is asked about", () => {
  const { paste } = quayOpen();
  paste("Women's Semi-finals", 'Ann One bt Bea Two 3-1');
  expect(() => paste("Women's Final", 'Gritty Ann One bt Cat Three 3-0')).toThrow(
    /Line 2: .*Gritty Ann One/,
  );
});
