import { expect, test } from 'vitest';
import { readText } from '../../../../src/server/intake/paste/read-text.ts';
import { Questions } from '../../../../src/server/intake/plan/questions.ts';
import { winnersScore } from '../../../../src/server/intake/rows/incoming.ts';
import { readRound } from '../../../../src/squash/rules/rounds.ts';

const read = (...lines: string[]) =>
  readText(lines.join('\r\n'), { start_date: '2030-05-01', end_date: '2030-05-07' });

function resultIn(text: string) {
  const [match] = read(text).matches;
  const outcome = match?.result;
  if (!match || outcome?.winner === undefined) return undefined;
  const { winner, status } = outcome;
  const names = [match.entrants[winner].name, match.entrants[winner ? 0 : 1].name];
  return [...names, winnersScore(outcome, winner), status];
}

test.each([
  'Ann One beat Bea Two 11-4, 9-11, 11-6, 12-10',
  'Ann One d. Bea Two 11/4 9/11 11/6 12/10',
  '• Ann\u00a0One def. Bea Two: 11–4, 9–11, 11–6, 12–10 (1h 5m)',
  '1. ONE Ann (NZL) bt. TWO Bea (EGY) 3-1 (11-4, 9-11, 11-6, 12-10)',
  'Ann ONE NZL bt Bea TWO EGY 11:4, 9:11, 11:6, 12:10',
  'One, Ann bt Two, Bea 11-4, 9-11, 11-6, 12-10 (3-1)',
  'QF1 Ann One (New Zealand) bt Bea Two (Egypt) 11-4, 9-11, 11-6, 12-10 in 45 minutes',
  'Semi-Final 2: Ann One bt Bea Two 11-4, 9-11, 11-6, 12-10',
  'Round 1 Ann One bt Bea Two 11-4, 9-11, 11-6, 12-10',
  'Bea Two lost to Ann One 4-11, 11-9, 6-11, 10-12',
  'Bea Two lost to Ann One 11-4, 9-11, 11-6, 12-10',
  'Bea Two 1-3 Ann One 4-11, 11-9, 6-11, 10-12',
  'Bea Two v Ann One 4-11, 11-9, 6-11, 10-12',
  'Ann One 11-4, 9-11, 11-6, 12-10 Bea Two',
  'Ann One - Bea Two 3:1 (11:4, 9:11, 11:6, 12:10)',
  'Final\t[1] Ann One\tNZL\t[2] Bea Two\tEGY\t11-4, 9-11, 11-6, 12-10\t50m',
  '| SF | Ann One | bt | Bea Two | 11-4, 9-11, 11-6, 12-10 |',
  'Final: Ann One bt Bea Two\n11-4, 9-11, 11-6, 12-10 (50m)',
  'Ann One bt Bea Two 11-4, 9-11,\n11-6, 12-10',
  'Ann One bt Bea Two 11-4, 9-11, 11-6,\n12-10',
  'Ann One* (Nzl ) bt Bea Two† (Q) 11-4, 9-11, 11-6 and 12-10 [h2h]',
  'Ann One bt Bea Two 11-4, 9-11, 11-6, 11-10 (2-0) Match report',
  'Ann One beat Bea Two 4, (9), 6, 10',
  '\u001B[32mAnn One\u001B[0m bt Bea Two 11-4, 9-11, 11-6, 12-10',
  'Ann One d. Bea Two 4, -9, 6, 10 (50m)',
  'WSF: Ann One bt Bea Two 11-4, 9-11, 11-6, 12-10',
  '[2] Ann One (NZL)\n11-4, 9-11, 11-6, 12-10 (50m)\nBea Two (EGY)',
  'Ann One\nbt\nBea Two\n11-4, 9-11, 11-6, 12-10',
  'Ann One (NZL)\nBea Two (EGY)\n11-4, 9-11, 11-6, 12-10',
  'Bea Two 4 11 6 10\nAnn One 11 9 11 12',
  'Ann One\t3\t11\t9\t11\t12\nBea Two\t1\t4\t11\t6\t10',
  'Ann 3-1 Bea\nAnn One 3-1 Bea Two 11-4, 9-11, 11-6, 12-10',
])('%j is a win for Ann in four', (text) => {
  expect(resultIn(text)).toEqual(['Ann One', 'Bea Two', '11-4, 9-11, 11-6, 12-10', 'played']);
});

test.each([
  ['Ann One bt Bea Two 9-11, 2-3 rtd', '9-11, 2-3', 'retired'],
  ['Ann One bt Bea Two 3-1 retired', '3-1', 'retired'],
  ['Bea Two lost to Ann One 11-9, 5-2 (ret.)', '9-11, 2-5', 'retired'],
  ['Ann One bt Bea Two 11-4, 3-3 dq', '11-4, 3-3', 'disqualified'],
  ['Ann One w/o Bea Two', '', 'walkover'],
  ['Ann One bt Bea Two 3-0 (walkover)', '', 'walkover'],
  ['Ann One bt Bea Two 3-1', '3-1', 'played'],
  ['Bea Two 1-3 Ann One', '3-1', 'played'],
  ['Ann One bt Bea Two 11-7, 3-1 (R)', '11-7, 3-1', 'retired'],
  ['Ann One 3-0 [5] Bea Two 11-2, 2-1 rtd (8m)', '11-2, 2-1', 'retired'],
  ['Ann One bt Bea Two\n  11/2, 11/3 DISQ (18m)', '11-2, 11-3', 'disqualified'],
  ['Ann One bt Bea Two 11-2, 11-3, 1-0', '11-2, 11-3, 1-0', 'played'],
  ['Ann One bt Bea Two 10-11 (1-3), 11-2, 11-3, 11-4', '11-13, 11-2, 11-3, 11-4', 'played'],
  ['Ann One bt Bea Two 11-2, 9-11, 11-3, 11-10 (3-1)', '11-2, 9-11, 11-3, 11-10', 'played'],
])('%j ends as it says', (text, score, status) => {
  expect(resultIn(text)).toEqual(['Ann One', 'Bea Two', score, status]);
});

test.each(['Ann One v Bea Two 11-4, 2-5 ret', 'Ann One 3-0 Bea Two 4-11, 4-11, 4-11'])(
  'the winner of %j is not guessed',
  (text) => expect(read(text).matches).toMatchObject([{ result: { winner: undefined } }]),
);

test.each([
  '[3] Ann One (NZL) v [9/16] Bea Two (Egy)',
  'Ann One (NZL) [3] vs. Bea Two (EGY) [9-16]',
  'Ann One (3) (NZL) V Bea Two (9/16) (EGY)',
  '(3) Ann One (NZL)\t(9/16) Bea Two (EGY)',
  'Ann One (NZL) [3]\tBea Two (EGY) [9/16]',
])('seeds and countries stay with their players in %j', (text) => {
  expect(read(text).matches[0]?.entrants).toEqual([
    { name: 'Ann One', seed: '3', country: 'NZL' },
    { name: 'Bea Two', seed: '9/16', country: 'EGY' },
  ]);
});

test.each([
  'Ann ul One',
  'Ann de los One',
  'Ann One - Uno',
  'Ann yee One',
  'Jan van der One',
  'Ann May',
  'F. One',
  'D. One',
  'Wo Fin One',
  'AJ One',
  'Di Betts',
])('%s is a name', (name) =>
  expect(resultIn(`${name} 3-0 Bea Two 11-4, 11-4, 11-4`)?.[0]).toBe(name),
);

test.each([
  '6.30pm A One v B Two',
  '6.30 A One v B Two',
  'A One v B Two, 18:30',
  'A One v B Two at 6:30 p.m.',
  '18h30\tA One\tB Two',
])('%j is at half past six', (text) =>
  expect(read(text).matches).toMatchObject([{ time: '18:30', result: undefined }]),
);

test.each([
  'Saturday 4th May',
  'Sat, May 4, 2030',
  '04/05/2030',
  '5/4/30',
  '2030-05-04',
  'Saturday',
  'Day 4 - 4 May',
])('the heading %j is 4 May', (heading) =>
  expect(read(heading, 'Ann One v Bea Two').matches[0]?.day).toBe('2030-05-04'),
);

test('a length on the clock is no starting time', () => {
  const [match] = read('Ann One bt Bea Two 11-4, 11-4, 11-4 (1:05)').matches;
  expect([match?.time, match?.result?.minutes]).toEqual([undefined, 65]);
});

test('a whole draw is read with the final first', () => {
  const { matches, skipped } = read(
    "Quay Open 2030, Women's Draw",
    'RESULTS',
    'Final:',
    '[1] Ann One (NZL)\tbt\t[2] Bea Two (EGY)\t11-4, 11-4, 11-4 (30m)',
    'Semi-finals:',
    '[1] Ann One (NZL)\tbt\tCat Three (USA)\t11-4, 11-4, 11-4',
    'Last 16\tBea Two\tDee Four\t11-4, 11-4, 11-4',
    '\tAnn One\tEve Five\t11-4, 11-4, 11-4',
  );
  expect(matches.map(({ round }) => round)).toEqual(['Final', 'Semi-finals', 'Last 16', 'Last 16']);
  expect(matches.every(({ draw }) => draw === 'women')).toBe(true);
  expect(skipped).toMatchObject([{ line: 2, matters: false }]);
});

test('a court holds for the fixtures under it, and is skipped above results', () => {
  const { matches, skipped } = read('Court 2', 'A One bt B Two', 'Glass Court', 'C Three v D Four');
  expect(matches.map(({ court }) => court)).toEqual([undefined, 'Glass Court']);
  expect(skipped).toMatchObject([{ line: 1 }]);
});

test('an unknown round does not inherit the one above, and prose is no heading', () => {
  const lines = [
    'Round 1',
    'Tickets for the final, 7 May',
    'A One v B Two',
    'Plate Final',
    'C Three v D Four',
  ];
  const { matches } = read(...lines);
  expect(matches).toMatchObject([{ round: 'Round 1' }, { round: 'Plate Final' }]);
  expect(matches[0]?.day).toBeUndefined();
});

test.each([
  ['[1] Ann One (NZL) bye', false],
  ['Ann One v Bye', false],
  ['Seats from £9, gates open 10-45', false],
  ['Ann One v Winner of Match 3', true],
  ['19:00 TBC v TBC', true],
  ['Ann One v Bea Two or Cat Three', true],
  ['Ann One v Bea Two / Cat Three', true],
  ['Ann One beat the odds again', true],
  ['30 February', true],
])('%j is skipped', (text, matters) => {
  expect(read(text)).toMatchObject({ matches: [], skipped: [{ line: 1, matters }] });
});

test('a court named among results is not given to the fixtures below', () => {
  const { matches } = read('Glass Court', 'A One bt B Two', 'Final', 'A One v D Four');
  expect(matches[1]).toMatchObject({ court: undefined });
});

const RESULT = 'Ann One bt Bea Two 11-4, 11-4, 11-4';
const FIXTURE = 'Ann One v Cat Three';

test.each([
  [`${RESULT} (holder)`, '"(holder)"'],
  [`${RESULT} (Q)`, '"(Q)"'],
  [`${RESULT} 47`, '"47"'],
  [`${RESULT} Postponed`, '"Postponed"'],
  ['[1] Ann One (WC) v Bea Two', '"(WC)"'],
  ['Ann One v Bea Two (3-1)', '"3-1"'],
  ['03/05 Ann One v Bea Two', '"03/05"'],
  ['18:00 EST Ann One v Bea Two', 'in EST'],
  ['Ann One v Bea Two tomorrow', 'no one real day'],
  ['Ann One 3-0 Bea Two 11-4, 4-11, 11-4, 11-4', 'do not add up'],
])('%j is read with a warning', (text, warning) => {
  expect(read(text).matches).toMatchObject([{ warnings: [expect.stringContaining(warning)] }]);
});

test.each([
  ['18:00 Ann One v Bea Two Postponed', 'postponed'],
  ['Ann One v Bea Two (cancelled)', 'cancelled'],
  ['Ann One v Bea Two - Called off', 'cancelled'],
  ['Ann One v Bea Two (H2H 3-1)', undefined],
])('%j is a fixture that is %s', (text, schedule) => {
  expect(read(text).matches).toMatchObject([
    { entrants: [{}, { name: 'Bea Two' }], schedule, result: undefined, warnings: [] },
  ]);
});

test.each([
  ['Round 2 (Friday)', '2030-05-03'],
  ['Round 2, 03/05', '2030-05-03'],
  ['Friday order of play', '2030-05-03'],
  ["Tomorrow's order of play", undefined],
  ['Order of play', undefined],
  ['Round 2, 11/01', undefined],
  ['Round 2', undefined],
  ['Day 3', undefined],
  ['Play resumes tomorrow at the same club', undefined],
])('below the results of 2 May, %j gives the day %s', (heading, day) => {
  const [, fixture] = read('Round 1, 2 May', RESULT, heading, FIXTURE).matches;
  expect(fixture?.day).toBe(day);
  expect(fixture?.warnings).toHaveLength(day ? 0 : 1);
});

test.each([
  ['Qualifying 2nd Round', 'Qualifying Round 2'],
  ['Qualifying - Round 2', 'Qualifying Round 2'],
  ['Qualifying\nRound 2', 'Qualifying Round 2'],
  ['Bronze medal play-off:', 'Third Place'],
  ['MQF', 'Quarter Final'],
  ['5th place play-off:', null],
  ['Plate: Final', null],
  ['Plate\nFinal', null],
  ['Qualifying Semi-finals', null],
  ['and so to the last four semis:', null],
])('below the semi-finals, %j gives the round %s', (heading, round) => {
  const [, match] = read('Semi-finals', RESULT, heading, FIXTURE).matches;
  expect(readRound(match?.round ?? expect.unreachable())).toBe(round);
});

test('another venue ends the court', () => {
  const { matches } = read('Dock Club - Court 3', FIXTURE, 'Park Club', 'Dee Four v Eve Five');
  expect(matches.map(({ court }) => court)).toEqual(['Court 3', undefined]);
});

test.each(['; ', '. ', ', '])('results parted by %j share a line', (mark) => {
  const { matches } = read(`WSF: ${RESULT}${mark}Cat Three bt Dee Four 11-5, 11-5, 11-5.`);
  expect(matches).toMatchObject([
    { line: 1, draw: 'women', round: 'SF', result: { score: '11-4, 11-4, 11-4' } },
    { line: 1, draw: 'women', round: 'SF', result: { score: '11-5, 11-5, 11-5' } },
  ]);
});

test('a column of names and scores never pairs players across matches', () => {
  const score = '11-4, 11-4, 11-4';
  expect(read('Ann One', 'Bea Two', score, 'Cat Three', 'Dee Four', score).matches).toEqual([]);
});

test.each([
  ['(IRE)', 'IRL'],
  ['HOL', 'NED'],
  ['(Swi)', 'SUI'],
  ['(Neth)', 'NED'],
  ['Egy)', 'EGY'],
  ['(Egy', 'EGY'],
])('the country %s is %s', (written, country) => {
  const [match] = read(`Ann One ${written} bt Bea Two 11-4, 11-4, 11-4`).matches;
  expect(match?.entrants[0]).toMatchObject({ name: 'Ann One', country });
});

test.each([
  ['Published 4 May 2030', undefined],
  ['By A. Writer | May 4, 2030', undefined],
  ['Tickets On Sale Saturday 4 May', undefined],
  ['Quay Open, 4 May', undefined],
  ['1 - 4 May', undefined],
  ['Sun Hill Club', undefined],
  ['4 May', '2030-05-04'],
  ['Quay Open, Saturday 4 May', '2030-05-04'],
  ['Quay Open Results, 4 May', '2030-05-04'],
  ['Quay Open: Final, 4 May', '2030-05-04'],
])('against a chosen day, %j gives the day %s', (line, day) => {
  const span = { start_date: '2030-05-01', end_date: '2030-05-07' };
  expect(readText(`${line}\n${RESULT}`, span, { date: '2030-05-02' }).matches[0]?.day).toBe(day);
});

test.each([
  [['03/09/2030'], {}, '2030-09-03', ['date_order']],
  [['03/09/2030'], { date_order: 'mdy' }, '2030-03-09', []],
  [['03.09.2030'], {}, '2030-09-03', []],
  [['03/13/2030', RESULT, '03/09/2030'], {}, '2030-03-09', []],
  [['05/03/2030'], {}, '2030-05-03', []],
  [['The club opened on 03/09/1990'], {}, undefined, []],
])('the order of day and month in %j, answered %j', (lines, answers, day, asked) => {
  const questions = new Questions(answers);
  const span = { start_date: '2030-05-01', end_date: '2030-05-07' };
  const { matches } = readText([...lines, FIXTURE].join('\n'), span, { questions });
  expect([matches.at(-1)?.day, questions.open.map(({ kind }) => kind)]).toEqual([day, asked]);
});

test.each([
  ['WOW Ann One v Bea Two', 'WOW'],
  ['Astonishing. Ann One v Bea Two', 'Astonishing.'],
  ['ONE Ann Marie v TWO Bea', undefined],
])('in %j the word that may be no part of a name is %s', (line, word) => {
  expect(read(line).matches[0]?.entrants[0].oddWord).toBe(word);
});

test.each([
  ['V One bt Bea Two 11-4, 11-4, 11-4', 'V One', 'Bea Two'],
  ['Ann One bt [2] V Two 11-4, 11-4, 11-4', 'Ann One', 'V Two'],
  ['Ann V One bt Bea Two 11-4, 11-4, 11-4', 'Ann V One', 'Bea Two'],
  ['Ann One 3-0 V Two', 'Ann One', 'V Two'],
  ['V One V V Two', 'V One', 'V Two'],
  ['Ann One (NZL) V Bea Two', 'Ann One', 'Bea Two'],
])('a capital V in %s is an initial or "versus"', (line, ...names) => {
  expect(read(line).matches[0]?.entrants.map(({ name }) => name)).toEqual(names);
});
