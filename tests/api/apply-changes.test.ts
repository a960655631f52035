import { expect, test } from 'vitest';
import { applyChanges } from '../../src/api/apply-changes.ts';
import { fixture, snapshotOf, win } from '../support/archive.ts';

const before = snapshotOf([
  fixture('Semi Final', 'ann', 'bea'),
  fixture('Final', 'cat', 'dee', { tourn_id: 2 }),
]);

test('changes add, replace and remove records, leaving the old snapshot as it was', () => {
  const copy = structuredClone(before);
  const after = {
    ...snapshotOf([win('Semi Final', 'ann', 'bea'), fixture('Final', 'ann', 'eve', { id: 3 })]),
    revision: 2,
  };
  const removed = { players: ['cat', 'dee'], tournaments: [2], matches: [2] };
  expect(applyChanges(before, { ...after, since: 1, tournaments: [], removed })).toEqual(after);
  expect(before).toEqual(copy);
});

test('a whole snapshot replaces all that went before', () => {
  expect(applyChanges(before, snapshotOf([])).matches).toEqual([]);
});
