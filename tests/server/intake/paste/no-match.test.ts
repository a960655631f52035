import { expect, test } from 'vitest';
import { readText } from '../../../../src/server/intake/paste/read-text.ts';
import { Questions } from '../../../../src/server/intake/plan/questions.ts';

const SCORE = '11-4, 11-5, 11-6';
const RESULT = `Gia Seven bt Hal Eight ${SCORE}`;

function read(lines: string[], questions = new Questions()) {
  const span = { start_date: '2030-05-01', end_date: '2030-05-07' };
  const { matches, skipped } = readText(lines.join('\n'), span, { questions });
  return { matches, skipped, asked: questions.open.map(({ line }) => line) };
}

test.each([
  '[2] SCOTLAND 2-1 [3] PERU',
  'England v New Zealand',
  'ENG bt EGY 2/1',
  'Hong Kong, China 2-1 USA',
  'France Women 3-0 Egypt Women',
  'Wales 2 Canada 0',
  'Egypt A - France 2:1',
  'Ann One v Winner of Match 3',
  'One Beats Two In Five',
  'Ann One came back from 2-7 and 5-10 down to beat the top seed',
])('%j is reported, and not asked about', (line) => {
  expect(read([line, RESULT])).toMatchObject({
    matches: [{ line: 2 }],
    skipped: [{ line: 1, matters: true }],
    asked: [],
  });
});

test('players who are called after countries are told by their points', () => {
  expect(read([`Jordan bt Holland ${SCORE}`]).matches).toHaveLength(1);
});

test.each([
  'Ann One Bea Two 3-1',
  'Ann One edged Bea Two 3-1',
  'Ann One 3 Bea Two 1',
  '18:00 Ann One - Bea Two',
  '[3] Ann One (NZL)',
  'Ann One v Bea Two (not played, as the court was wet)',
  `Qualifier Ann One bt Bea Two ${SCORE}`,
  `Upset [5] Ann One bt Bea Two ${SCORE}`,
  `Ann One bt Bea Two ${SCORE} `.repeat(20),
])('a line that may be a match is asked about: %#', (line) => {
  expect(read([line, RESULT])).toMatchObject({ matches: [{ line: 2 }], asked: [1] });
  const answered = read([line, RESULT], new Questions({ unread_line: 'as_stated' }));
  expect(answered).toMatchObject({ matches: [{ line: 2 }], asked: [] });
});

const SEMIS = ['[1] Ann One (NZL)', SCORE, 'Bea Two (EGY)'];
const OTHER_SEMI = ['Cat Three (ENG)', SCORE, 'Dee Four (USA)'];

test.each<[string, string[]]>([
  ['names about their scores', [...SEMIS, 'Ann One', SCORE, 'Cat Three', ...OTHER_SEMI]],
  ['surnames in later rounds', [...SEMIS, 'One', SCORE, 'C. Three', ...OTHER_SEMI]],
  ['a final still to be played', [...SEMIS, 'Ann One', 'v', 'Cat Three', ...OTHER_SEMI]],
  ['a row of rounds', ['Quarters\tSemis\tFinal', ...SEMIS]],
  ['a column of rounds', ['Round One', '1 May', 'Round Two', '2-3', 'May', 'Quarters', ...SEMIS]],
  [
    'winners beside their scores',
    ['Ann One', `\tAnn One ${SCORE}`, 'Bea Two', `\t\tCat Three ${SCORE}`, 'Cat Three'],
  ],
  [
    'rows of points',
    ['Ann One 11 11', 'Bea Two 4 5', 'Ann One 4 5', 'Cat Three 11 11', 'Cat Three 11 11'],
  ],
])('a bracket with %s is refused', (_, lines) => {
  expect(() => read(lines)).toThrow('a bracket copied cell by cell');
});

test.each<[string, string[], number]>([
  [
    'under its own round',
    ['Semis', ...SEMIS, ...OTHER_SEMI, 'Final', 'Ann One', SCORE, 'Cat Three'],
    3,
  ],
  ['printed twice', [...SEMIS, ...OTHER_SEMI, ...SEMIS, ...OTHER_SEMI], 4],
  ['in a group', ['Group A', ...SEMIS, ...OTHER_SEMI, 'Ann One', SCORE, 'Cat Three'], 3],
])('a match %s is no bracket', (_, lines, count) => {
  expect(read(lines).matches).toHaveLength(count);
});

test('a menu of rounds gives no round, until a heading does', () => {
  const menu = 'Final | Semi-finals | Quarter-finals';
  expect(read([menu, RESULT]).matches[0]?.round).toBeUndefined();
  expect(read([menu, 'Semi-finals', RESULT]).matches[0]?.round).toBe('Semi-finals');
});

test.each(['Quay Open', 'Harbour Classic 2030'])('the title %s is no player', (title) => {
  const namesIn = (lines: string[]) =>
    read(lines).matches.map(({ entrants }) => entrants.map(({ name }) => name));
  expect(namesIn([title, ...SEMIS, ...OTHER_SEMI])).toEqual(namesIn([...SEMIS, ...OTHER_SEMI]));
  expect(read([title, ...SEMIS, ...OTHER_SEMI])).toMatchObject({ matches: [{}, {}], asked: [] });
});

test('a line that may be a name does not shift the names about their scores', () => {
  expect(read(['Quay Masters', ...SEMIS, ...OTHER_SEMI])).toMatchObject({ matches: [] });
});

test('a round printed as one long paragraph gives each of its matches', () => {
  const { matches, asked } = read([`Women's first round: ${Array(16).fill(RESULT).join('; ')}.`]);
  expect(asked).toEqual([]);
  expect(matches.map(({ draw, round }) => [draw, round])).toEqual(
    Array(16).fill(['women', 'first round']),
  );
});

test('a round that opens an unread line ends the round above', () => {
  const lost = `QUAY OPEN Semi-finals: Ann One bt Bea Two ${SCORE}`;
  expect(read(['Round 1', lost, RESULT]).matches).toMatchObject([
    { round: 'QUAY OPEN Semi-finals' },
  ]);
});
