import { expect, test } from 'vitest';
import * as fc from 'fast-check';
import { freeSlug, slugify } from '../../../src/squash/text/slug.ts';

test.each([
  ['Zoë Öne', 'zoe-one'],
  ['Ann O’Ne', 'ann-one'],
  ['Open 2022/23', 'open-2022-23'],
  ['../../Open', 'open'],
  ['Open™ 🏆', 'open'],
  ['👍🏽🇪🇬❤️', ''],
])('the slug of %s is %j', (name, slug) => {
  expect(slugify(name)).toBe(slug);
});

test('an Arabic name gets a Latin slug', () => {
  expect(slugify('لاعب واحد')).toMatch(/^[a-z]+-[a-z]+$/);
});

test('namesakes are numbered, and a name with no letters still gets a slug', () => {
  expect(freeSlug('Ann One', (slug) => ['ann-one', 'ann-one-2'].includes(slug))).toBe('ann-one-3');
  expect(freeSlug('🏆', () => false)).toBe('player');
});

test('any text gives a short, safe slug that is its own slug', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 120, size: 'max' }), (text) => {
      const slug = slugify(text);
      expect(slug).toMatch(/^([a-z0-9]+(-[a-z0-9]+)*)?$/);
      expect(slug.length).toBeLessThanOrEqual(80);
      expect(slugify(slug)).toBe(slug);
    }),
    { seed: 1 },
  );
});
