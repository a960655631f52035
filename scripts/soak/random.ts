import { hash } from 'node:crypto';

/** From 0 up to 1. */
export type Random = () => number;

/** Each name has its own sequence, so that one's pace does not change another's choices. */
export function randomFor(seed: number, name: string): Random {
  let drawn = 0;
  return () => hash('sha256', `${seed} ${name} ${drawn++}`, 'buffer').readUInt32BE() / 2 ** 32;
}
