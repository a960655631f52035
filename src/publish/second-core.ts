import { availableParallelism, totalmem } from 'node:os';

/** With less, a second thread beside a large archive gets the process killed. */
const MEMORY_FOR_TWO_THREADS = 1.5 * 1024 ** 3;

interface Machine {
  cores: number;
  memory: number;
  /** A container's or service's limit on memory, or 0 if it has none. */
  cap: number;
}

const thisMachine = (): Machine => ({
  cores: availableParallelism(),
  memory: totalmem(),
  cap: process.constrainedMemory(),
});

export function hasRoomForTwoThreads({ cores, memory, cap }: Machine = thisMachine()): boolean {
  return cores > 1 && Math.min(memory, cap || Infinity) >= MEMORY_FOR_TWO_THREADS;
}
