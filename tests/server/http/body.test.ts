import { expect, onTestFinished, test, vi } from 'vitest';
import { PSERVICE, testApp } from '../../support/test-app.ts';

test.each([
  ['stops', 3_600_000],
  ['drips for ever', 1_000],
])('a body that %s is refused within half a minute', async (_, everyMs) => {
  const { visitor } = testApp();
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const body = new ReadableStream({
    start: (stream) => void setInterval(() => stream.enqueue(Buffer.from(' ')), everyMs),
  });
  const reply = visitor.post(`${PSERVICE}/errorLog/add`, body);
  await vi.advanceTimersByTimeAsync(30_000);
  expect((await reply).body.error.message).toContain('too slowly');
});

test("a body that is cut off is the caller's fault, not the server's", async () => {
  const body = new ReadableStream({ pull: (stream) => stream.error(new Error('Gone')) });
  expect((await testApp().visitor.post(`${PSERVICE}/errorLog/add`, body)).status).toBe(400);
});
