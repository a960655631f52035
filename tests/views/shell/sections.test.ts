import { expect, test } from 'vitest';
import { sectionOf } from '../../../src/views/shell/sections.ts';

test.each([
  ['/', '/'],
  ['/preview/3/1/2030-05-02/ann-one-vs-bea-two', '/tournaments'],
  ['/articles/1/a-title', '/articles'],
  ['/rankings/2', '/players'],
  ['/about', '/about'],
])('%s is in %s', (path, section) => {
  expect(sectionOf(path)).toBe(section);
});
