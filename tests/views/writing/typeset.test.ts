import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameWords } from '../../../src/squash/players/names.ts';
import { slugify } from '../../../src/squash/text/slug.ts';
import { typeset } from '../../../src/squash/text/typeset.ts';
import { articleView } from '../../../src/views/articles/article.ts';
import { excerptOf, renderMarkdown } from '../../../src/views/markdown.ts';
import { toSite } from '../../../src/views/site.ts';
import { seededApp } from '../../support/test-app.ts';

test.each([
  [`"It's the players' court," she said.`, '“It’s the players’ court,” she said.'],
  [`"'Let' was the call ('no let')."`, '“‘Let’ was the call (‘no let’).”'],
  ['"A quotation that runs on', '“A quotation that runs on'],
  [`The '90s, '08 and rock 'n' roll`, 'The ’90s, ’08 and rock ’n’ roll'],
  [`'11-9' and "won 3-0"`, '‘11-9’ and “won 3-0”'],
  ['One - two -- three---four...', 'One – two – three—four…'],
  ['"I was---" and "...then"', '“I was—” and “…then”'],
  [`"She is 5'6" tall," he said`, `“She is 5'6" tall,” he said`],
])('%s is set', (typed, set) => {
  expect(typeset(typed)).toBe(set);
  expect(typeset(set)).toBe(set);
  expect(excerptOf(typed)).toBe(set);
});

test.each([
  '11-9, 9-11 and 11 - 4',
  `5' 11" over a 17" tin`,
  '(c) (r) (tm) +- ?!?!',
  "https://example.com/a--b...c's",
  'npm start --help',
  '<a href="x">',
])('%s stays as typed', (typed) => {
  expect(typeset(typed)).toBe(typed);
});

test('setting changes neither an address nor the words that search finds', async () => {
  const pieces = fc.constantFrom('a', 'n', '5', '90s', ' ', '-', '.', '"', "'", '(');
  const texts = fc.array(pieces, { maxLength: 14, size: 'max' }).map((each) => each.join(''));
  const holds = (text: string) => {
    expect(slugify(typeset(text))).toBe(slugify(text));
    expect(nameWords(typeset(text))).toEqual(nameWords(text));
  };
  await fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 1000 });
});

test('quotes curl around emphasis, links and code, and leave code and addresses alone', () => {
  const text = `"*Fine*" *One*'s "\`a--"b"\`" <https://example.com/a--b>\n\n    c -- "d"`;
  expect(renderMarkdown(text)).toBe(
    '<p>“<em>Fine</em>” <em>One</em>’s “<code>a--&quot;b&quot;</code>” ' +
      '<a href="https://example.com/a--b">https://example.com/a--b</a></p>\n' +
      '<pre><code>c -- &quot;d&quot;\n</code></pre>\n',
  );
});

test('a score is kept whole on a page, and left plain in a feed', () => {
  expect(renderMarkdown('Won (11-9, 12–10).')).toBe(
    '<p>Won <span class="score-line"><span class="unbroken">(11-9,</span> <span class="unbroken">12–10).</span></span></p>\n',
  );
  expect(renderMarkdown('Won 3-0', { isPlain: true })).toBe('<p>Won 3-0</p>\n');
});

test('a table keeps its alignment, and loses a row of blank headings', () => {
  const html = renderMarkdown('| | |\n|-|-:|\n| a | 1 |');
  expect(html).toContain('<td align="right">1</td>');
  expect(html).not.toMatch(/<th|style/);
});

test('headlines and standfirsts are set for readers, and stored as typed', async () => {
  const { owner, addMatch } = await seededApp();
  const [typed, set] = [`One's "day" -- at last`, 'One’s “day” – at last'];
  const match = await addMatch({ headline: typed, standfirst: typed });
  const { body } = await owner.post('/api/articles', {
    title: typed,
    standfirst: typed,
    body: 'A',
  });
  expect([match.headline, body.title]).toEqual([typed, typed]);
  const site = toSite(await owner.read('/api/snapshot'));
  expect(site.archive.matches.get(match.id)).toMatchObject({ headline: set, standfirst: set });
  expect(articleView(site, body.id)).toMatchObject({
    teaser: { title: set, path: body.url },
    standfirst: set,
  });
});
