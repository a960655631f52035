import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPublisher, MAX_WAIT_MS, QUIET_MS } from '../../src/publish/publisher.ts';

const BUILD_MS = 1000;

const releaseAt = (revision: number, fingerprint = 'today') => ({
  id: revision,
  folder: '',
  manifest: { revision, fingerprint, published_at: '2024-01-01T00:00:00.000Z', files: {} },
});

function setUp(lastRelease = releaseAt(1)) {
  const world = { revision: 1, builds: 0, fault: '' };
  const publisher = createPublisher({
    savedRevision: () => world.revision,
    fingerprint: 'today',
    lastRelease,
    async makeRelease() {
      const { revision, fault } = world;
      world.builds++;
      await new Promise((resolve) => setTimeout(resolve, BUILD_MS));
      if (fault) throw new Error(fault);
      return releaseAt(revision);
    },
    onPublished: () => {},
    onFailed: () => {},
  });
  publisher.catchUp();
  const save = () => {
    world.revision++;
    publisher.catchUp();
  };
  return { world, publisher, save };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a release of the same data, code and settings is not built again', async () => {
  const { world, publisher } = setUp();
  await vi.runAllTimersAsync();
  expect([world.builds, publisher.status().state]).toEqual([0, 'live']);
});

test.each([
  ['data', releaseAt(0)],
  ['code or settings', releaseAt(1, 'yesterday')],
])('a release of other %s is served while it is rebuilt', async (_what, last) => {
  const { world, publisher } = setUp(last);
  expect([publisher.release(), publisher.status().state]).toEqual([last, 'pending']);
  await vi.runAllTimersAsync();
  expect([world.builds, publisher.release()]).toEqual([1, releaseAt(1)]);
});

test('changes close together share one build', async () => {
  const { world, publisher, save } = setUp();
  for (let saves = 0; saves < 5; saves++) {
    save();
    await vi.advanceTimersByTimeAsync(QUIET_MS - 1);
  }
  await vi.runAllTimersAsync();
  expect(world.builds).toBe(1);
  expect(publisher.status()).toMatchObject({ state: 'live', live_revision: 6 });
});

test('a steady stream of changes does not put the build off for ever', async () => {
  const { world, save } = setUp();
  for (let elapsed = 0; elapsed <= MAX_WAIT_MS; elapsed += 100) {
    save();
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(world.builds).toBe(1);
});

test('a change saved during a build is not live until the next build ends', async () => {
  const { publisher, save } = setUp();
  save();
  await vi.advanceTimersByTimeAsync(QUIET_MS);
  expect(publisher.status().state).toBe('building');
  save();
  await vi.advanceTimersByTimeAsync(BUILD_MS);
  expect(publisher.status()).toMatchObject({ state: 'pending', live_revision: 2 });
  await vi.runAllTimersAsync();
  expect(publisher.status()).toMatchObject({ state: 'live', live_revision: 3 });
});

test('a failed build keeps the last release, says why, and waits for the next change', async () => {
  const { world, publisher, save } = setUp();
  world.fault = 'The disk is full.';
  save();
  await vi.runAllTimersAsync();
  expect(world.builds).toBe(1);
  expect(publisher.status()).toMatchObject({
    state: 'failed',
    error: 'The disk is full.',
    live_revision: 1,
  });

  world.fault = '';
  save();
  await vi.runAllTimersAsync();
  expect(publisher.status()).toMatchObject({ state: 'live', error: null, live_revision: 3 });
});

test('a rebuild asked for during a build follows it', async () => {
  const { world, publisher } = setUp();
  publisher.rebuild();
  await vi.advanceTimersByTimeAsync(QUIET_MS);
  publisher.rebuild();
  await vi.runAllTimersAsync();
  expect(world.builds).toBe(2);
});

test('a build under way does not replace a held release, and none follows until resuming', async () => {
  const { world, publisher, save } = setUp();
  save();
  await vi.advanceTimersByTimeAsync(QUIET_MS);
  publisher.hold(releaseAt(0));
  save();
  publisher.rebuild();
  await vi.runAllTimersAsync();
  expect(world.builds).toBe(1);
  expect(publisher.status()).toMatchObject({ state: 'held', live_revision: 0 });

  publisher.resume();
  await vi.runAllTimersAsync();
  expect(publisher.status()).toMatchObject({ state: 'live', live_revision: 3 });
});

test('resuming before a dropped build has ended still publishes', async () => {
  const { publisher, save } = setUp();
  save();
  await vi.advanceTimersByTimeAsync(QUIET_MS);
  publisher.hold(releaseAt(0));
  publisher.resume();
  await vi.runAllTimersAsync();
  expect(publisher.status()).toMatchObject({ state: 'live', live_revision: 2 });
});

test('no build starts after stopping', async () => {
  const { world, publisher, save } = setUp();
  save();
  await publisher.stop();
  save();
  await vi.runAllTimersAsync();
  expect(world.builds).toBe(0);
});
