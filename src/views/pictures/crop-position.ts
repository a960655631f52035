import type { Focus } from '../../squash/picture.ts';

/**
 * Where a crop lies, as CSS's `object-position` gives it. The focal point itself would put a face
 * near the picture's edge as near to the crop's, and cut the head. Twice as far from the middle
 * centres it in a crop of half the picture, and keeps it inside any crop of a quarter or more.
 */
export function cropPosition({ x, y }: Focus): Focus {
  const outward = (percent: number): number => Math.min(100, Math.max(0, 2 * percent - 50));
  return { x: outward(x), y: outward(y) };
}
