import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RetryQueue } from '../../src/storage/retry-queue.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('requests made during a deploy share the next one', async () => {
  const deploy = vi.fn(() => new Promise<void>((resolve) => setTimeout(resolve, 100)));
  const queue = new RetryQueue(deploy, vi.fn());
  for (let request = 0; request < 5; request++) {
    queue.request();
    await vi.advanceTimersByTimeAsync(10);
  }
  expect(deploy).toHaveBeenCalledTimes(1);
  await vi.runAllTimersAsync();
  expect(deploy).toHaveBeenCalledTimes(2);
});

test('a failure is reported and tried again ever more slowly, until a stop', async () => {
  const onFailed = vi.fn();
  const queue = new RetryQueue(() => Promise.reject(new Error('Down.')), onFailed);
  queue.request();
  await vi.advanceTimersByTimeAsync(7_000);
  await queue.stop();
  expect(onFailed.mock.calls).toEqual([2, 4, 8].map((seconds) => ['Down.', seconds]));
  expect(vi.getTimerCount()).toBe(0);
});
