import { expect, test } from 'vitest';
import { excerptOf, renderMarkdown } from '../../src/views/markdown.ts';

test('markup, quotes and ampersands show as text', () => {
  expect(renderMarkdown('<script>"a" & b</script>')).toBe(
    '<p>&lt;script&gt;“a” &amp; b&lt;/script&gt;</p>\n',
  );
});

test.each([
  'javascript:x',
  'JaVaScRiPt:x',
  ' javascript:x',
  '&#106;avascript:x',
  'javascript&colon;x',
  'java&#9;script:x',
  '<java\tscript:x>',
  '\u0001javascript:x',
  'javascript\\:x',
  'vbscript:x',
  'data:text/html,x',
  'file:///x',
])('a link to %j is dead in every form', (url) => {
  expect(renderMarkdown(`[a](${url}) ![a](${url}) <${url}> [b]\n\n[b]: ${url}`)).not.toMatch(
    /<(a|img)\b/,
  );
});

test.each(['https://example.com/a:b', 'mailto:ann@example.com', '/about', '#top'])(
  'a link to %s works',
  (url) => {
    expect(renderMarkdown(`[a](${url})`)).toContain(`<a href="${url}">`);
  },
);

test('a quote cannot end a link’s title', () => {
  expect(renderMarkdown(`[a](/b '" onclick="x')`)).toContain('title="&quot; onclick=&quot;x"');
});

test('a write-up loads no picture and carries no inline style', () => {
  expect(renderMarkdown('![a](https://example.com/a.png)\n\n|a|\n|-:|\n|b|')).not.toMatch(
    /<img|style=/,
  );
});

test('headings start below the page’s own and skip no level', () => {
  expect(renderMarkdown('# a\n#### b\n# c')).toBe('<h3>a</h3>\n<h4>b</h4>\n<h3>c</h3>\n');
});

test('an excerpt is plain text, cut at a word', () => {
  expect(excerptOf('# Ann\n**wins** [again](/a)')).toBe('Ann wins again');
  expect(excerptOf('A long, patient rally', 10)).toBe('A long…');
});
