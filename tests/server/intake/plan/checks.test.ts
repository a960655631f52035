import { describe, expect, test } from 'vitest';
import { placeholderArchive } from '../../../../scripts/bench/placeholder-archive.ts';
import type { ImportOptions, ImportReview } from '../../../../src/api/records/import.ts';
import { exportBytes } from '../../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { confirmPaste, reviewPaste } from '../../../../src/server/intake/import-paste.ts';
import { saveTournament } from '../../../../src/server/tournaments/save.ts';
import { EIGHT_WOMEN } from '../../../support/placeholder-names.ts';
import { csv, emptyArchive } from '../empty-archive.ts';

const HEADER = 'round,winner,loser,score,status,winner_seed';
const THREE = '11-4, 11-5, 11-6';
const TWO = '11-4, 11-5';

/** "QF AB": in a quarter-final, Ann One beat Bea Two. */
function row(match: string, score = THREE, status = '', seed = '') {
  const [winner, loser] = [...match.slice(-2)].map(
    (letter) => EIGHT_WOMEN['ABCDEFGH'.indexOf(letter)],
  );
  return `${match.slice(0, -3)},${winner},${loser},"${score}",${status},${seed}`;
}
const rowsOf = (matches: string[]) =>
  matches.map((each) => (each.includes(',') ? each : row(each)));

function quayOpen(tFormat: '32' | '64' | '508' = '32', more = {}) {
  const { store } = emptyArchive();
  const dates = { start_date: '2024-03-04', end_date: '2024-03-10' };
  store.transaction(() => saveTournament(store, { name: 'Quay Open', tFormat, ...dates, ...more }));
  const take = (lines: string[], options: ImportOptions = {}) =>
    importFile(store, csv(...lines), { tourn_id: 1, draw: 'women', ...options });
  const asked = (lines: string[], options: ImportOptions = {}) =>
    (take(lines, { ...options, review: true }) as ImportReview).questions.map(
      ({ line, kind }) => `${line} ${kind}`,
    );
  return { store, take, asked };
}

const ODD: [string[], string[]][] = [
  [
    ['QF AB', 'QF AC', 'SF BD'],
    ['3 twice_in_round', '4 loser_plays_on'],
  ],
  [['SF BD', 'QF AB'], ['3 loser_plays_on']],
  [['Q1 AB', 'Q2 BC'], ['3 loser_plays_on']],
  [['QF AB', 'Third place BC'], ['3 loser_plays_on']],
  [['SF AB', 'Final BC'], ['3 loser_plays_on']],
  [['Round 1 AB', 'Last 16 AB'], ['3 pair_in_two_rounds']],
  [['SF AB', 'SF CD', 'SF EF'], ['4 overfull_round']],
  [['Third place AB', 'Third place CD'], ['3 overfull_round']],
  [[row('QF AB', '11-4, 5-11, 6-11, 7-11')], ['2 winner_lost_on_games']],
  [[row('QF AB', `${THREE}, 2-2`)], ['2 too_many_games']],
  [[row('QF AB', '11-4, 5-11')], ['2 winner_lost_on_games']],
  [['QF AB', 'QF CD', 'QF EF', row('QF GH', TWO)], ['5 too_few_games']],
  [['QF AB', 'QF CD', 'QF EF', row('QF GH', '2-1')], ['5 too_few_games']],
];

test.each(ODD)('%j asks, saves as stated, and then asks no more', (matches, expected) => {
  const { store, take, asked } = quayOpen();
  const file = [HEADER, ...rowsOf(matches)];
  expect(asked(file)).toEqual(expected);
  expect(() => take(file)).toThrow('unanswered');
  expect(store.players.all()).toEqual([]);
  expect(take(file, { choices: { all: 'as_stated' } }).added).toBe(matches.length);
  expect(take(file).unchanged).toBe(matches.length);

  const copy = emptyArchive().store;
  expect(importFile(copy, exportBytes(store, 'csv')).added).toBe(matches.length);
});

test.each(ODD)('%j asks when its last row comes later', (matches, expected) => {
  const { take, asked } = quayOpen();
  const rows = rowsOf(matches);
  if (rows.length > 1) take([HEADER, ...rows.slice(0, -1)], { choices: { all: 'as_stated' } });
  expect(asked([HEADER, ...rows.slice(-1)])).toEqual([expected.at(-1)!.replace(/\d+/, '2')]);
});

test.each([
  ['a lucky loser', '32', ['Qualifying final AB', 'Round 1 BC', 'Round 2 BA']],
  ['one marked as such', '32', ['Round 1 AB', row('Round 2 BC', THREE, '', 'LL')]],
  ['a third-place match', '32', ['SF AB', 'SF CD', 'Third place BD', 'Final AC']],
  ['groups', '508', ['R1 AB', 'R1 CD', 'R2 BC', 'R2 AD', 'R3 BD', 'SF BE', 'Final BA']],
  ['pools', '32', ['Pool Round 1 AB', 'Pool Round 1 BC', 'Pool Round 2 CA', 'Final BA']],
  ['best of three', '32', [row('QF AB', TWO), row('QF CD', TWO), 'SF AC']],
  ['a retirement', '32', ['QF AB', 'QF CD', 'QF EF', row('QF GH', '4-11, 5-11', 'retired')]],
  ['games to 15', '32', [row('QF AB', '13-15, 15-9, 15-10, 15-7')]],
] as const)('%s is sound', (_, format, matches) => {
  expect(quayOpen(format).asked([HEADER, ...rowsOf([...matches])])).toEqual([]);
});

test('a skipped line leaves nothing behind', () => {
  const { store, take } = quayOpen();
  take([HEADER, row('QF AB'), row('QF AC')], { choices: { twice_in_round: 'skip' } });
  expect(store.players.all().map(({ name }) => name)).toEqual(['Ann One', 'Bea Two']);
});

test('the desk asks too, and a corrected winner is checked against later rounds', () => {
  const { store, take } = quayOpen();
  take([HEADER, row('SF AB'), row('Final AC')]);
  const input = { tourn_id: 1, text: `Semi-finals\nBea Two bt Ann One ${THREE}` };
  expect(reviewPaste(store, input).doubts).toMatchObject([
    {
      question:
        'Ann One loses to Bea Two in the semi-final (line 2), yet plays in the final (already saved).',
    },
  ]);
  expect(() => confirmPaste(store, input)).toThrow('unanswered');
});

test('three games to love is kept and reported', () => {
  const { store, take } = quayOpen();
  const { problems } = take([HEADER, row('QF AB', '11-0, 11-0, 11-0')]);
  expect(problems).toEqual([{ line: 2, message: expect.stringContaining('walkover') }]);
  expect(store.matches.get(1)?.result?.status).toBe('played');
});

test('a name with stray words asks in a table and in a draw sheet', () => {
  const { asked } = quayOpen();
  expect(asked([HEADER, 'QF,Upset Ann One,Bea Two,,,'])).toEqual(['2 odd_name']);
  expect(asked(['QF', 'Sensation Ann One bt Bea Two 11-4, 11-5, 11-6'])).toEqual(['2 odd_name']);
  const sheet = [...EIGHT_WOMEN.slice(0, 7), 'Upset Hal Eight'];
  expect(asked(sheet, { as: 'draw' })).toEqual(['8 odd_name']);
});

describe('in a long table', () => {
  const [header, ...rows] = placeholderArchive(310).trimEnd().split('\n');
  const withLosingWinners = (count: number) =>
    rows.map((each, index) => (index < count ? each.replace(/".*"/, '"1-11, 2-11, 3-11"') : each));

  test('an odd row is saved as stated and reported', () => {
    const { added, problems } = emptyArchive().load(header!, ...withLosingWinners(1));
    expect(added).toBe(310);
    expect(problems).toContainEqual({ line: 2, message: expect.stringContaining('0-3 in games') });
  });

  test('many odd rows are a misreading', () => {
    expect(() => emptyArchive().load(header!, ...withLosingWinners(20))).toThrow('20 questions');
  });
});

describe('one name', () => {
  const COLUMNS = 'tournament,draw,round,date,winner,winner_country,loser';
  const win = (
    tournament: string,
    date: string,
    country: string,
    round = 'Final',
    loser = 'Bea Two',
  ) => `${tournament},women,${round},${date},Ann One,${country},${loser}`;
  const QUAY = win('Quay Open', '2024-03-09', 'PAK');
  const hill = (date: string, country: string) => [
    win('Hill Open', date, country, 'Final', 'Cat Three'),
    win('Hill Open', date, '', 'SF', 'Dee Four'),
  ];

  describe.each([
    ['two countries in a season', hill('2024-05-09', 'USA'), 'USA'],
    ['two places on a day', hill('2024-03-09', ''), null],
    ['both', hill('2024-03-09', 'USA'), 'USA'],
  ])('with %s', (_, rows, country) => {
    test.each([true, false])('may be two people (the first is stored: %s)', (isStored) => {
      const { store, load } = emptyArchive();
      if (isStored) load(COLUMNS, QUAY);
      const file = csv(COLUMNS, QUAY, ...rows);
      expect(() => importFile(store, file)).toThrow('Line 3: Ann One');
      importFile(store, file, { choices: { namesake: 'another' } });
      const anns = store.players.all().filter(({ name }) => name === 'Ann One');
      expect(anns.map((ann) => [ann.country, store.matches.ofPlayer(ann.id_name).length])).toEqual([
        ['PAK', 1],
        [country, 2],
      ]);
      expect(importFile(store, file)).toMatchObject({ unchanged: 3 });
    });
  });

  test('may be one person, whose new country is then known', () => {
    const { store, load, loadAsStated } = emptyArchive();
    loadAsStated(COLUMNS, QUAY, win('Hill Open', '2024-04-09', 'USA'));
    load(COLUMNS, win('Dock Open', '2024-05-09', 'USA'));
    expect(store.matches.ofPlayer('ann-one')).toHaveLength(3);
  });

  test.each([
    ['another season', win('Hill Open', '2026-03-09', 'USA')],
    ['a plate', win('Quay Open Plate', '2024-03-09', 'PAK')],
  ])('in %s is one person', (_, other) => {
    expect(emptyArchive().load(COLUMNS, QUAY, other).changes.new_players.count).toBe(2);
  });

  test('is told apart at the desk', () => {
    const { store, take } = quayOpen();
    take([COLUMNS, win('Hill Open', '2024-01-09', 'PAK')], { tourn_id: undefined });
    const input = { tourn_id: 1, text: `Women's Final\nAnn One (USA) bt Bea Two ${THREE}` };
    confirmPaste(store, { ...input, choices: { namesake: 'another' } });
    expect(store.matches.get(2)?.result?.winner).toBe('ann-one-2');
    expect(confirmPaste(store, input)).toMatchObject({ unchanged: 1 });
  });
});
