import { expect, test } from 'vitest';
import { filled, reread } from '../../../../src/islands/admin/draw/places.ts';

const [bea, cat] = [{ name: 'Bea Two' }, { name: 'Cat Three' }];
const doubtful = { name: 'A. One', candidates: ['ann-one'] };
const ann = { name: 'Ann One', id_name: 'ann-one' };

test('an answer keeps the places that were moved, seeded and filled by hand', () => {
  const mine = [bea, 'bye' as const, { ...doubtful, seed: '2' }, cat];
  expect(reread(mine, [doubtful, 'bye', bea, null], [ann, 'bye', bea, null])).toEqual([
    bea,
    'bye',
    { ...ann, seed: '2' },
    cat,
  ]);
});

test('an answer that changes the shape of the sheet gives its bracket afresh', () => {
  expect(reread([bea, ann], [ann, bea], [ann, null])).toEqual([ann, null]);
});

test('a player who has lost keeps her place and comes back as a lucky loser, where another moves', () => {
  const places = [bea, 'bye' as const, ann, cat];
  expect(filled(places, 0, ann, new Set(['ann-one']))).toEqual([
    { ...ann, seed: 'LL' },
    'bye',
    ann,
    cat,
  ]);
  expect(filled(places, 0, ann, new Set())).toEqual([ann, 'bye', null, cat]);
});
