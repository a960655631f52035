import { expect, test } from 'vitest';
import { readSettings } from '../../src/server/host/settings.ts';
import { readVisitCounter } from '../../src/site/visit-counter.ts';
import { withContentPolicy } from '../../src/views/shell/content-policy.ts';

const PAGE = '<html><head></head><body></body></html>';

test('a counter is off unless it is set', () => {
  expect(readSettings({}).visitCounter).toBeUndefined();
  expect(
    withContentPolicy(PAGE, undefined, readVisitCounter('')).replace(/frame-src [^;]+/, ''),
  ).not.toMatch(/http[s:]|<script/);
});

test('the policy admits its one script, and the places that it reports to', () => {
  const counter = readVisitCounter(
    'https://a.example/c.js?v=1 data-to="https://b.example/hit" data-id=x"y',
  );
  const html = withContentPolicy(PAGE, undefined, counter);
  expect(html).toContain("script-src 'self' https://a.example/c.js;");
  expect(html).toContain("connect-src 'self' https://a.example https://b.example;");
  expect(html).toContain(
    'src="https://a.example/c.js?v=1" data-to="https://b.example/hit" data-id="x&quot;y">',
  );
});

test.each([
  'a.example/c.js',
  'https://*.example/c.js',
  'https://a;b.example/c.js',
  'https://a.example/c.js onload=x',
])('%s is refused at the start', (VISIT_COUNTER) => {
  expect(() => readSettings({ VISIT_COUNTER })).toThrow(
    'VISIT_COUNTER must be the address of a script',
  );
});
