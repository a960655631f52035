import { expect, test } from 'vitest';
import type { ImportOptions } from '../../../../src/api/records/import.ts';
import { Questions } from '../../../../src/server/intake/plan/questions.ts';
import { readRankings } from '../../../../src/server/intake/ranking/read-rankings.ts';
import { unpack } from '../../../../src/server/intake/table/workbook.ts';
import { workbookOf } from '../table/workbook-of.ts';

const read = (text: string, options: ImportOptions = { date: '2024-03-04' }) =>
  readRankings(Buffer.from(text), { ...options, questions: new Questions() });
const rowsOf = (text: string) =>
  read(text).rows.map(({ rank, name, country, points }) => [rank, name, country, points]);

const PRINTED = {
  spaces: '1 Ann One NZL 12,345\n2 Bea Two EGY 9,870\n3 Cat Three ENG 950',
  arrows: '1 = Ann One (NZL) 12,345\n2 ▲2 Bea Two (EGY) 9,870\n3 ▼ 1 Cat Three (ENG) 950',
  'signs in brackets':
    '1. (-) ONE Ann NZL 12.345\n2. (+1) TWO Bea EGY 9.870\n3. (-1) THREE Cat ENG 950',
  'previous rank after':
    '1 1 Ann One New Zealand 12345 9\n2 5 Bea Two Egypt 9870 11\n3 2 Cat Three England 950 8',
  'previous rank first':
    '4\t1\tOne, Ann\tNZL\t12 345\n1\t2\tTwo, Bea\tEGY\t9 870\nNEW\t3\tThree, Cat\tENG\t950',
  flags: '1 🇳🇿 Ann One 9 12,345\n2 🇪🇬 Bea Two 11 9,870\n3 🏴󠁧󠁢󠁥󠁮󠁧󠁿 Cat Three 8 950',
  'country first': '1 NZL Ann One 12,345 pts\n2 EGY Bea Two 9,870 pts\n3 ENG Cat Three 950 pts',
  'spaced thousands': '1 Ann One NZL 12 345\n2 Bea Two EGY 9 870\n3 Cat Three ENG 950',
  'a cell a line':
    'Rank\nPlayer\nPoints\n1\n-\nAnn One\nNew Zealand\n9\n12,345\n2\n▲\n2\nBea Two\nEgypt\n11\n9,870\n3\n▼1\nCat Three\nEngland\n8\n950',
  'a header short of cells':
    'Rank\tPlayer\tPoints\n1\t-\tNZL\tAnn One\t12,345\n2\t+1\tEGY\tBea Two\t9,870\n3\t-1\tENG\tCat Three\t950',
  CSV: 'Prev,Rank,Player,Country,Points\n1,1,"One, Ann",NZ,"12,345"\n3,2,Bea Two,Egypt,9870\n2,3,Cat Three,ENG,950',
  'a spreadsheet’s exponents':
    'Rank;Player;Country;Points\n1;Ann One;NZL;1.2345E+04\n2;Bea Two;EGY;9 870\n3;Cat Three;ENG;950,0',
  'CSV with no header': '1,Ann One,NZL,12345\n2,Bea Two,EGY,9870\n3,Cat Three,ENG,950',
};

test.each(Object.entries(PRINTED))('a list is read from %s', (_, text) => {
  expect(rowsOf(text)).toEqual([
    [1, 'Ann One', 'NZL', 12345],
    [2, 'Bea Two', 'EGY', 9870],
    [3, 'Cat Three', 'ENG', 950],
  ]);
});

test.each(['T5', '5=', '=5', ''])('players are level at "%s"', (tie) => {
  const text = `4 Ann One 900\n${tie || 5} Bea Two 800\n${tie} Cat Three 800\n7 Dot Jordan 700`;
  expect(read(text).rows.map(({ rank, name }) => `${rank} ${name}`)).toEqual([
    '4 Ann One',
    '5 Bea Two',
    '5 Cat Three',
    '7 Dot Jordan',
  ]);
});

test('headings give each list its date and draw, and other lines are reported', () => {
  const { rows, notes } = read(
    'Women’s World Rankings\nAs of Monday, 4 March 2024\n1 Ann One\nAccept all of our cookies now\nMen\n1 Al One\nMen’s rankings, April 2024\n1 Bo Two',
    {},
  );
  expect(rows.map(({ draw, date, name }) => `${draw} ${date} ${name}`)).toEqual([
    'women 2024-03-04 Ann One',
    'men 2024-03-04 Al One',
    'men 2024-04-01 Bo Two',
  ]);
  expect(notes.map(({ line }) => line)).toEqual([4, 7]);
});

test('a workbook may hold several lists, by sheet and by column', async () => {
  const header = ['Date', 'Rank', 'First name', 'Surname'];
  const sheets = workbookOf({
    Women: [header, [{ serial: 45355 }, 1, 'Ann', 'One'], [{ serial: 45362 }, 2, 'Ann', 'One']],
    Men: [header, ['4 Mar 2024', 1, 'Al', 'One']],
  });
  const { rows } = readRankings(await unpack(sheets), { questions: new Questions() });
  expect(rows.map(({ draw, date, rank, name }) => `${draw} ${date} ${rank} ${name}`)).toEqual([
    'women 2024-03-04 1 Ann One',
    'women 2024-03-11 2 Ann One',
    'men 2024-03-04 1 Al One',
  ]);
});

test.each([
  ['3 9 Ann One\n8 12 Bea Two', 'not clear which number is the rank'],
  ['1 Ann One 900\nBea Two 800', 'Line 2: Bea Two has no rank'],
  ['Rank,Player\n1,Ann One\nx,Bea Two', 'Line 3: Expected a rank such as 5 or T5, but found "x"'],
  ['Rank,Player,Points\n1,Ann One,#DIV/0!', 'spreadsheet error #DIV/0!'],
  ['', 'No ranking was found'],
])('%j is refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a list needs a date', () => {
  expect(() => read('Rankings of 31 February 2024\n1 Ann One', {})).toThrow('is not a real date');
  expect(() => read('1 Ann One', {})).toThrow('does not give its date');
});

test.each([
  'Rank,Name\n1,Ann One\n2,Bea Two - Smith',
  '1 Ann One NZL 900\n2 Bea Two - Smith ENG 800',
])('a spaced hyphen may join a surname: %j', (text) => {
  expect(read(text).rows.map(({ name }) => name)).toEqual(['Ann One', 'Bea Two - Smith']);
});

test('hyphens on every line part its cells', () => {
  const { rows } = read('1 - Ann One - Quay\n2 - Bea Two - Hill');
  expect(rows.map(({ name }) => name)).toEqual(['Ann One', 'Bea Two']);
});

test('total points need fall only on the whole, but years are no points', () => {
  const pointsOf = (...figures: number[]) =>
    read(
      ['Ann One', 'Bea Two', 'Cat Three', 'Dee Four']
        .map((name, at) => `${at + 1} ${name} ${figures[at]}`)
        .join('\n'),
    ).rows.map(({ points }) => points);
  expect(pointsOf(900, 950, 700, 720)).toEqual([900, 950, 700, 720]);
  expect(pointsOf(1999, 2001, 1994, 1996)[0]).toBeUndefined();
});

test('dates that differ down one list are not the list’s', () => {
  const { rows, unused } = read(
    'Rank,Name,Best,Date\n1,Ann One,1,Mar 2019\n2,Bea Two,1,2014-11-01',
  );
  expect([rows.map(({ date }) => date), unused]).toEqual([
    ['2024-03-04', '2024-03-04'],
    ['Best', 'Date'],
  ]);
});
