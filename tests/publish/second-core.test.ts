import { expect, test } from 'vitest';
import { hasRoomForTwoThreads } from '../../src/publish/second-core.ts';

const GB = 1024 ** 3;

test.each([
  ['two cores and 2 GB', { cores: 2, memory: 2 * GB, cap: 0 }, true],
  ['one core', { cores: 1, memory: 8 * GB, cap: 0 }, false],
  ['a server of 1 GB', { cores: 2, memory: GB, cap: 0 }, false],
  ['a container of 1 GB on a large host', { cores: 8, memory: 64 * GB, cap: GB }, false],
  ['a limit above the memory that there is', { cores: 2, memory: GB, cap: 2 ** 63 }, false],
])('whether pages get a second thread with %s', (_, machine, hasRoom) => {
  expect(hasRoomForTwoThreads(machine)).toBe(hasRoom);
});
