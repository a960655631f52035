import { expect, test, vi } from 'vitest';
import { NameResolver } from '../../../src/squash/players/name-resolver.ts';
import { seededApp } from '../../support/test-app.ts';

const paste = (line: string, padding = 0) => ({
  text: `${line} 11-5, 11-6, 11-7${'\n'.repeat(padding)}`,
  tourn_id: 1,
  round: 'Final',
});

test('a long paste is reviewed, refused and saved as a short one is, but off the main thread', async () => {
  const { owner, visitor, store } = await seededApp();
  const searches = vi.spyOn(NameResolver.prototype, 'candidates');
  const slip = 'Ann Onee bt Bea Two';
  const review = await owner.post('/api/paste/review', paste(slip));
  const refusal = await owner.post('/api/paste/confirm', paste(slip));
  expect([review.body.doubts.length, refusal.status]).toEqual([1, 400]);
  expect(searches).toHaveBeenCalled();
  searches.mockClear();

  expect((await owner.post('/api/paste/review', paste(slip, 4000))).body).toEqual(review.body);
  expect((await owner.post('/api/paste/confirm', paste(slip, 4000))).body).toEqual(refusal.body);
  const heard = vi.fn();
  store.onChange(heard);
  const saved = await owner.post('/api/paste/confirm', paste('Ann One bt Bea Two', 4000));
  expect(saved.body.results).toBe(1);
  expect(heard).toHaveBeenCalledOnce();
  expect((await visitor.read('/api/snapshot')).matches).toHaveLength(1);
  expect(searches).not.toHaveBeenCalled();
}, 60_000);
