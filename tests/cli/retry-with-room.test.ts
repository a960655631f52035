import { expect, onTestFinished, test, vi } from 'vitest';
import { freeBytesIn, retryWithRoom } from '../../src/cli/retry-with-room.ts';
import { Publisher } from '../../src/publish/publisher.ts';
import { releasesIn } from '../support/releases.ts';

const MB = 1024 ** 2;
const FULL = 'ENOSPC: no space left on device, write';

/** A real publisher, whose renderer needs 100 MB. */
function setUp(fault: string, free: number) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { releases, stage, publish } = releasesIn();
  publish({ '/index.html': 'One' }, 1);
  const world = { free, failures: 0, revision: 2 };
  const publisher = new Publisher({
    releases,
    savedRevision: () => world.revision,
    async startRenderer() {
      if (world.free < 100 * MB) throw new Error(fault);
      const files = stage({ '/index.html': 'Two' });
      return {
        ended: new Promise<string>(() => {}),
        step: async () => ({ changes: files, revision: world.revision }),
        check: async () => ({ files, isDone: true }),
      };
    },
    onPublished: () => {},
    onFailed: () => void world.failures++,
    onRestart: () => {},
    onChecked: async () => {},
    requireInPlace: () => {},
    betweenSaves: (work) => work(),
  });
  const stop = retryWithRoom(publisher, () => world.free);
  onTestFinished(async () => {
    stop();
    vi.useRealTimers();
    await publisher.stop();
  });
  async function stateAfter(checks: number) {
    for (let left = checks; left >= 0; left--) {
      while (publisher.status().state === 'building') await new Promise(setImmediate);
      if (left > 0) vi.advanceTimersToNextTimer();
    }
    return publisher.status().state;
  }
  return { world, publisher, stateAfter };
}

test.each([FULL, 'Exit code 1'])('after "%s" on a full disk, it waits for room', async (fault) => {
  const { world, publisher, stateAfter } = setUp(fault, 0);
  publisher.catchUp();
  expect([await stateAfter(5), world.failures]).toEqual(['failed', 1]);
  world.free = 500 * MB;
  expect([await stateAfter(1), publisher.status().live_revision]).toEqual(['live', 2]);
});

test('too little room is not tried over and over', async () => {
  const { world, publisher, stateAfter } = setUp(FULL, 50 * MB);
  publisher.catchUp();
  expect([await stateAfter(20), world.failures]).toEqual(['failed', 2]);
  world.free = 500 * MB;
  expect(await stateAfter(1)).toBe('live');
});

test('a nightly check that ran out of room is run again', async () => {
  const { world, publisher, stateAfter } = setUp(FULL, 0);
  world.revision = 1;
  publisher.rebuild();
  expect(await stateAfter(1)).toBe('failed');
  world.free = 500 * MB;
  expect(await stateAfter(1)).toBe('live');
});

test('a failure of another kind is left alone', async () => {
  const { world, publisher, stateAfter } = setUp('A page threw', 50 * MB);
  publisher.catchUp();
  expect([await stateAfter(200), world.failures]).toEqual(['failed', 1]);
});

test('a folder that is gone has no room', () => {
  expect([freeBytesIn('.') > 0, freeBytesIn('no-such-folder')]).toEqual([true, 0]);
});
