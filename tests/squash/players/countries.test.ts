import { expect, test } from 'vitest';
import { countryName, readCountry } from '../../../src/squash/players/countries.ts';

test.each([
  ['MAS', ['mas', 'MYS', 'MY', 'Malaysia']],
  ['HKG', ['HK', 'Hong Kong', 'Hong Kong, China']],
  ['TTO', ['Trinidad and Tobago', 'Trinidad & Tobago']],
  ['WAL', ['Wales']],
  ['BRN', ['BRN', 'BHR', 'Bahrain']],
  ['XYZ', ['xyz']],
  [null, ['Atlantis', '']],
])('%s is the code for %j', (code, spellings) => {
  expect(spellings.map(readCountry)).toEqual(spellings.map(() => code));
});

test('a stored code of either kind has a name, and other text shows as it is', () => {
  expect(['GER', 'DEU', 'XYZ', 'UK'].map(countryName)).toEqual(['Germany', 'Germany', 'XYZ', 'UK']);
});
