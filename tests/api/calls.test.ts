import { expect, test } from 'vitest';
import { CALLS, FEATURES } from '../../src/api/calls.ts';
import { OPEN_ROUTES } from '../../src/api/routes/open.ts';

test('no two calls share a name or an address, so none hides another', () => {
  const declared = Object.values(FEATURES).flatMap(Object.keys);
  const addresses = Object.values(CALLS).map(
    ({ method, path }) => method + path.replace(/:\w+/g, ':'),
  );
  expect(new Set(addresses).size).toBe(declared.length);
});

test('visitors’ scripts are given none of the owner’s calls', () => {
  expect(new Set(Object.values(OPEN_ROUTES).map(({ who }) => who))).toEqual(new Set(['anyone']));
});
