import { expect, test } from 'vitest';
import { englishWordBeside } from '../../../../src/server/intake/plan/checks/english-words.ts';

test.each([
  ['Sensation Ann One', 'Sensation'],
  ['Star Ann One', 'Star'],
  ['Unstoppable Ann Li', 'Unstoppable'],
  ['In-Form Ann One', 'In-Form'],
  ['Local Ann El One', 'Local'],
  ['Ann One Qualifier', 'Qualifier'],
  ['Ann One Harbour', 'Harbour'],
  ['Ann One Wins', 'Wins'],
])('%s holds %s', (name, word) => expect(englishWordBeside(name)).toBe(word));

test.each([
  'Ann Young',
  'Mary Ann Two',
  'Mary Ann Three',
  'Mary Ann Sixteen',
  'Maria Ann One',
  'Park Mi One',
  'Mary Ann Baker-Smith',
])('%s is only a name', (name) => expect(englishWordBeside(name)).toBeUndefined());
