import { expect, test } from 'vitest';
import { strayWordsIn } from '../../../src/squash/players/stray-words.ts';

test.each([
  ['WR-12 Ann One', 'WR-12'],
  ['Upset Ann One', 'Upset'],
  ['Ann One EGY', 'EGY'],
  ['Ann One New Zealand', 'New Zealand'],
  ['Egypt’s Ann One', 'Egypt’s'],
  ['Egyptian Ann One', 'Egyptian'],
  ['Wales', 'Wales'],
  ['Ann One Quay SC', 'SC'],
  ['Ann One / Bea Two', '/'],
])('%s holds %s', (name, stray) => {
  expect(strayWordsIn(name)).toContain(`"${stray}"`);
});

test.each([
  'Ann England',
  'Jordan One',
  'Ann Mei TAN',
  'Zoë d’One-Two',
  'Al One, Jr.',
  'A. One',
  '一 安',
])('%s is only a name', (name) => expect(strayWordsIn(name)).toBeUndefined());
