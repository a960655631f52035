import { expect, test } from 'vitest';
import { cropped } from '../../../src/views/pictures/crop.ts';
import { plainPicture } from '../../support/pictures.ts';

const FACE = 40;

test.each([12, 17, 30, 50, 70, 83, 88])(
  'a face %i%% down a tall picture stays whole',
  async (y) => {
    const input = await plainPicture('white', FACE, FACE).png().toBuffer();
    const tall = plainPicture('black', 160, 200).composite([
      { input, left: 60, top: 2 * y - FACE / 2 },
    ]);
    const crop = await cropped(await tall.png().toBuffer(), {
      width: 160,
      height: 90,
      focus: { x: 50, y },
    });
    const pixels = await crop.greyscale().raw().toBuffer();
    expect(pixels.filter((grey) => grey > 127)).toHaveLength(FACE * FACE);
  },
);
