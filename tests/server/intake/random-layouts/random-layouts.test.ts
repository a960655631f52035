import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyArchive } from '../empty-archive.ts';
import { tryLayout } from './try-layout.ts';

const LAYOUTS = Number(process.env.RANDOM_LAYOUTS ?? 200);
const SEED = Number(process.env.RANDOM_SEED ?? 1);

test(
  'a true tournament in any layout is saved exactly, or stops with a question or a refusal',
  async () => {
    const { store } = emptyArchive();
    let saved = 0;
    await fc.assert(
      fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
        const { input, isSaved, faults } = tryLayout(store, seed);
        expect(faults, input).toEqual([]);
        if (isSaved) saved++;
      }),
      { numRuns: LAYOUTS, seed: SEED },
    );
    expect(saved / LAYOUTS).toBeGreaterThan(1 / 3);
  },
  LAYOUTS * 300,
);
