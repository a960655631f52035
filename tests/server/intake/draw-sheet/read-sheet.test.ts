import { expect, test } from 'vitest';
import { readSheet } from '../../../../src/server/intake/draw-sheet/read-sheet.ts';
import { Questions } from '../../../../src/server/intake/plan/questions.ts';

const SPAN = { start_date: '2030-05-01', end_date: '2030-05-05' };
const read = (text: string) => readSheet(text, SPAN, 'women');
const inShort = ({ places }: ReturnType<typeof read>['draws'][number]) =>
  places.map((place) =>
    place && place !== 'bye'
      ? [place.name, place.seed, place.country].filter(Boolean).join(' ')
      : place,
  );

const DRAW = [
  'Ann One 1 NZL',
  'bye',
  'Bea Two',
  null,
  'May Three WC',
  'Dot Four 3/4',
  'bye',
  'Eve Five 2',
];
const LINES = [
  '[1] Ann One (NZL)',
  'bye',
  'Bea Two',
  'Qualifier',
  '[WC] May Three',
  '[3/4] Dot Four',
  'Bye',
  '[2] Eve Five',
];
const numbered = (after: string) => LINES.map((line, index) => `${index + 1}${after}${line}`);

test.each<[string, string[]]>([
  ['a name a line', LINES],
  ['numbered with stops', numbered('. ')],
  ['numbered bare', numbered(' ')],
  ['numbered in cells', ['Place\tPlayer', ...numbered('\t')]],
  ['numbered in a spreadsheet’s text', numbered(',')],
  [
    'bare seeds and shouted surnames',
    [
      'ONE Ann NZL (1)',
      'BYE',
      'TWO, Bea',
      '[Q]',
      'WC May Three',
      '3/4 Dot Four',
      '(bye)',
      'Eve Five [2]',
    ],
  ],
  [
    'pairs with byes',
    [
      '[1] Ann One (NZL) bye',
      'Bea Two v Qualifier 1',
      '[WC] May Three vs [3/4] Dot Four',
      'bye v [2] Eve Five',
    ],
  ],
  [
    'pairs with dashes',
    [
      '[1] Ann One (NZL) - bye',
      'Bea Two – Qualifier',
      '[WC] May Three - [3/4] Dot Four',
      'Bye - [2] Eve Five',
    ],
  ],
  [
    'pairs in cells',
    [
      '[1]\tAnn One\tNZL\tbye',
      'Bea Two\tQualifier',
      '[WC]\tMay Three\t[3/4]\tDot Four',
      'bye\t[2]\tEve Five',
    ],
  ],
  [
    'a second round',
    ['[1] Ann One (NZL) v Bea Two/Qualifier', '[WC] May Three / [3/4] Dot Four v [2] Eve Five'],
  ],
  [
    'a second round, a side a line',
    ['[1] Ann One (NZL)', 'Bea Two/Qualifier', '[WC] May Three or [3/4] Dot Four', '[2] Eve Five'],
  ],
  [
    'a first round with times',
    [
      'Women’s Draw',
      'Round 1 - Wednesday 1 May',
      'Top half',
      '[1] Ann One (NZL) v bye',
      '12:00 Bea Two v Q/LL',
      '13:00 Glass Court [WC] May Three v [3/4] Dot Four',
      'bye v [2] Eve Five',
    ],
  ],
])('reads %s', (_, lines) => {
  const { draws, notes } = read(lines.join('\r\n'));
  expect(draws.map(inShort)).toEqual([DRAW]);
  expect(notes).toEqual([]);
});

test('headings part the men from the women, and set qualifying aside', () => {
  const text = [
    "Men's draw",
    ...LINES,
    'Qualifying',
    'Fay Six v Gia Seven',
    "Women's draw",
    ...LINES,
  ];
  const { draws, notes } = read(text.join('\n'));
  expect(draws.map((each) => [each.draw, inShort(each)])).toEqual([
    ['men', DRAW],
    ['women', DRAW],
  ]);
  expect(notes.map(({ line }) => line)).toEqual([10]);
});

test('what is left unread is told', () => {
  const text = ['Quay Open 2030', ...LINES.with(2, '7 Bea Two').with(7, '[2] Eve Five 41')];
  const { draws, notes } = read(text.join('\n'));
  expect(draws.map(inShort)).toEqual([DRAW]);
  expect(notes.map(({ line }) => line)).toEqual([1, 4, 9]);
});

test.each([
  [
    LINES.filter((line) => !/bye/i.test(line)),
    'there are six places, but a bracket has 8, 16, 32, 64 or 128, counting its byes. If 2 have a bye',
  ],
  [LINES.slice(1), 'Add the 1 missing'],
  [['Quay Open', ...LINES], 'From "Quay Open" to "[2] Eve Five" there are nine places'],
  [['Ann One', 'Bea Two v Cat Three'], 'Line 1: "Ann One" has no opponent'],
  [['12-4'], 'No draw was found'],
])('lines that make no bracket are refused: %#', (lines, words) => {
  expect(() => read(lines.join('\n'))).toThrow(words);
});

test('a line that may be a place is asked about, and a title is not', () => {
  const questions = new Questions();
  const text = ['Quay Open 2030', ...LINES, '[5] Fay Six has withdrawn'];
  readSheet(text.join('\n'), SPAN, 'women', questions);
  expect(questions.open).toMatchObject([{ line: 10, kind: 'unread_line' }]);
});
