import { expect, test } from 'vitest';
import { ageOn } from '../../../src/squash/players/biography.ts';
import { readHeight } from '../../../src/squash/players/read-height.ts';

test.each([
  ['2000-05-07', '2030-05-06', 29],
  ['2000-05-07', '2030-05-07', 30],
  ['2000-02-29', '2030-02-28', 29],
  ['2000-02-29', '2030-03-01', 30],
  ['2000-05-07', '1999-01-01', null],
  [null, '2030-05-07', null],
])('born on %s, her age on %s is %s', (born, day, age) => {
  expect(ageOn({ biography: { born } }, day)).toBe(age);
});

test.each([
  ...['168', '168cm', '168.0', ' 168 CM ', '1.68', '1,68 m', '1m68', '1.68 m (5 ft 6 in)'],
  ...[`5'6"`, '5’ 6”', "5'6''", "5'6", '5ft6', '5 ft. 6 in.', '5 feet, 6 inches', '5-6', '66 in'],
])('%s is 168 cm', (text) => expect(readHeight(text)).toBe(168));

test.each([
  ['6ft', 183],
  ['1.7', 170],
  ['5 ft 6½ in', 169],
  ['5 ft 6 1/2 in', 169],
  ['5 ft 11', 180],
])('%s is %i cm', (text, cm) => expect(readHeight(text)).toBe(cm));

test.each(['', 'tall', '5.6', '66', '1680', '16.8', '5 ft 13', '68 kg', '168 m', '9 ft'])(
  '"%s" is no height',
  (text) => expect(readHeight(text)).toBeNull(),
);
