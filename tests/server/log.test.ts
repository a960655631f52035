import { expect, test } from 'vitest';
import { createLogger } from '../../src/server/log.ts';

function logged(isTTY: boolean, message: string, fields = {}) {
  let output = '';
  createLogger({ isTTY, write: (line) => (output += line) }).warn(message, fields);
  return output;
}

test('a line is one JSON object, whose heading no field replaces', () => {
  const error = new Error('Outer', { cause: new Error('Inner') });
  expect(JSON.parse(logged(false, 'Late', { level: 'info', pages: 3, error }))).toMatchObject({
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    level: 'warn',
    message: 'Late',
    pages: 3,
    error: { message: 'Outer', cause: { message: 'Inner' } },
  });
});

test('a terminal gets plain words', () => {
  expect(logged(true, 'Late', { pages: 3 })).toMatch(/^[\d:]{8} warn {2}Late pages=3\n$/);
});

test.each([true, false])('text cannot forge a line or steer a terminal (%s)', (isTTY) => {
  const text = 'a\nb\r\u2028\u0085\u001b[2J\u202e';
  expect(logged(isTTY, text, { [text]: text })).toMatch(/^[ -~]+\n$/);
});

test('no password, key, cookie or query is written', () => {
  const line = logged(false, 'GET /api/x?key=hush failed', {
    ownerKey: 'hush',
    sent: { password: 'hush', headers: { Cookie: 'hush', authorization: 'hush' } },
    error: new Error('Bearer hush at https://ann:hush@example.org/'),
  });
  expect(line).not.toContain('hush');
  expect(line).toContain('/api/x');
});
