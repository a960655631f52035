import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src/api/limits.ts';
import { createUncaughtReporter, sendLogRecord } from '../../src/stores/error-log.ts';
import { saveLogWith } from '../../src/stores/log.ts';

vi.spyOn(console, 'log').mockImplementation(() => {});

test('a page reports each different error once, and only its first five', () => {
  const messages: string[] = [];
  onTestFinished(saveLogWith(async ({ message }) => messages.push(message)));
  const error = new RangeError('Too far');
  [error, error, { code: 7 }, '', undefined, 'fifth', 'sixth'].forEach(createUncaughtReporter());
  expect(messages).toEqual([
    'RangeError: Too far',
    '{"code":7}',
    'An error without a message',
    'undefined',
    'fifth',
  ]);
});

test('a huge entry is cut to fit a visitor’s limit, and its address loses the query', async () => {
  const fetch = vi.fn(async (_url, _init) => Response.json({}));
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal('location', new URL('https://site.test/about?from=me'));
  const huge = '€'.repeat(50_000);
  await sendLogRecord({ channel: 'error', message: huge, stack: huge, state: { huge } });
  const { body } = fetch.mock.calls[0][1];
  expect(Buffer.byteLength(body)).toBeLessThan(LIMITS.visitorBytes);
  expect(JSON.parse(body).url).toBe('https://site.test/about');
});
