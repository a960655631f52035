import { createHash } from 'node:crypto';
import sharp from 'sharp';

export function plainPicture(background: string, width = 300, height = 200) {
  return sharp({ create: { width, height, channels: 3, background } });
}

/** Noise, which no format can shrink to a mere header. */
export function noisyPicture(width: number, height: number) {
  // Sharp's own noise differs on every run.
  const noise = createHash('shake256', { outputLength: width * height * 3 }).digest();
  return sharp(noise, { raw: { width, height, channels: 3 } });
}

/** The strongest of red, green and blue at a point, given as shares of the width and height. */
export async function colourAt(bytes: Uint8Array, across = 0.5, down = 0.5) {
  const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
  const pixel = Math.floor(info.height * down) * info.width + Math.floor(info.width * across);
  const levels = [...data.subarray(pixel * info.channels).subarray(0, 3)];
  return ['red', 'green', 'blue'][levels.indexOf(Math.max(...levels))];
}
