import { availableParallelism, totalmem } from 'node:os';

/** With less, a second thread beside a large archive gets the process killed. */
const MEMORY_FOR_TWO_THREADS = 1.5 * 1024 ** 3;

export function hasRoomForTwoThreads(): boolean {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return availableParallelism() > 1 && memory >= MEMORY_FOR_TWO_THREADS;
}
