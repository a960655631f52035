import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../../src/api/limits.ts';
import { articleInput } from '../../../../src/api/records/article.ts';
import { fitPost } from '../../../../src/server/intake/blog/convert/fit-post.ts';
import { escaped } from '../../../../src/server/intake/blog/html.ts';
import { wordsIn } from '../../../../src/server/intake/blog/read/values.ts';
import { readWordPress } from '../../../../src/server/intake/blog/read/wordpress.ts';
import { renderMarkdown } from '../../../../src/views/markdown.ts';
import { OLD_SITE, wpItem, wpMeta, wpPicture, wxr } from '../../../support/blogs.ts';

const partsOf = (...items: string[]) =>
  fitPost(readWordPress([wxr(...items)]).posts[0]!, 1, OLD_SITE);
const postOf = (html: string, fields = {}) => partsOf(wpItem(1, html, fields))[0]!;
const VIDEO = 'https://www.youtube.com/watch?v=abcdefghijk';
const data = (value: object) => `data-attrs="${escaped(JSON.stringify(value))}"`;

test.each([
  ['One\ntwo\n\n<b>Three\n\nfour </b>five', 'One\ntwo\n\n**Three**\n\n**four** five'],
  ['<p>One<br />\ntwo</p>\n<ul>\n<li>A\n<ul><li>B</li></ul></li>\n</ul>', 'One\ntwo\n\n- A\n  - B'],
  ['<!-- wp:paragraph --><p>One\ntwo</p>', 'One two'],
  ['<ol><li>A</li></ol><ol><li>B</li></ol>', '1. A\n\n1) B'],
  ['<h2><img src="/a.jpg">Day <i>one</i></h2>', `![](${OLD_SITE}/a.jpg)\n\n## Day *one*`],
  [
    '<blockquote><p>Good length.</p><cite>Ann One</cite></blockquote>',
    '> Good length.\n>\n> — Ann One',
  ],
  [
    '<table><caption>Final</caption><tr><th>A|B</th><th>C</th></tr><tr><td><p>1</p><p>2</p></td><td>3<br>4</td></tr></table>',
    'Final\n\n| A\\|B | C |\n| - | - |\n| 1 2 | 3 4 |',
  ],
  ['<table><tr><td><h2>Side</h2></td><td>Main</td></tr></table>', '## Side\n\nMain'],
  [
    '[caption id="attachment_2" width="300"]<a href="/a.jpg"><img src="/a-300x200.jpg" alt="x"></a> The <i>court</i>[/caption]After',
    `![The court](${OLD_SITE}/a.jpg)\n\nAfter`,
  ],
  [
    'Fine <img class="wp-smiley" alt=":)" src="/s.gif"><img src="/t.gif" width="1" height="1">',
    'Fine :)',
  ],
  ['Watch:\nhttps://youtu.be/abcdefghijk\nGood.', `Watch:\n\n${VIDEO}\n\nGood.`],
  [
    '[embed]https://youtu.be/abcdefghijk[/embed][vimeo 123456]',
    `${VIDEO}\n\nhttps://vimeo.com/123456`,
  ],
  [
    '<p>See <iframe src="//www.youtube.com/embed/abcdefghijk?rel=0"></iframe></p>',
    `See\n\n${VIDEO}`,
  ],
  [
    '<figure><div class="wp-block-embed__wrapper">\nhttps://youtu.be/abcdefghijk\n</div><figcaption>Game five</figcaption></figure>',
    `${VIDEO}\n\nGame five`,
  ],
  ['[code]if (a < b) [gallery][/code]', '```\nif (a < b) [gallery]\n```'],
  ['[vc_row][vc_column_text]Words[/vc_column_text][/vc_row] [sic]', 'Words\n\n\\[sic]'],
  ['One<!--nextpage-->Two', 'One\n\nTwo'],
  [
    '[et_pb_image src="https://files.example/a.png"][/et_pb_image]',
    '![](https://files.example/a.png)',
  ],
  ['<div class="preformatted-block"><label>Advice</label><pre>A</pre></div>', '```\nA\n```'],
  ['<div class="kg-card kg-callout-card"><div>Note</div></div>', '> Note'],
  [
    '<figure class="kg-bookmark-card"><a class="kg-bookmark-container" href="https://a.example/"><div class="kg-bookmark-title">Title</div><img src="/icon.png"></a><figcaption>Why</figcaption></figure>',
    '[Title](https://a.example/)\n\nWhy',
  ],
  [
    '<p>So<a class="footnote-anchor" href="#footnote-1">1</a></p><div class="footnote"><a class="footnote-number">1</a><div class="footnote-content"><p>Why.</p></div></div>',
    'So\\[1]\n\n\\[1] Why.',
  ],
  [
    '<figure><a class="image-link" href="https://cdn.example/image/fetch/a"><picture><img src="https://files.example/a.png"></picture></a><figcaption>The court</figcaption></figure>',
    '![The court](https://files.example/a.png)',
  ],
  [
    '<a rel="attachment wp-att-2" href="/post/a/"><img src="/a.jpg" alt="IMG_0001"></a>',
    `![](${OLD_SITE}/a.jpg)`,
  ],
  [`<div class="youtube-wrap" ${data({ videoId: 'abcdefghijk' })}></div>`, VIDEO],
  [
    `<div class="tweet" ${data({ url: 'https://a.example/1', full_text: 'Words', name: 'Ann One' })}></div>`,
    '> Words\n>\n> — [Ann One](https://a.example/1)',
  ],
])('%s', (html, markdown) => {
  expect(postOf(html).body).toBe(markdown);
});

test('galleries, footnotes and reusable blocks are filled in from the rest of the export', () => {
  const html =
    '<!-- wp:block {"ref":3} /-->[gallery ids="2,9"]<!-- wp:footnotes /--><!-- wp:archives /-->';
  const [post] = partsOf(
    wpItem(1, html, {}, wpMeta('footnotes', '[{"id":"a","content":"A <b>note</b>"}]')),
    wpPicture(2, 'a.jpg', 'The court'),
    wpItem(3, '<p>Shared</p><!-- wp:block {"ref":3} /-->', { 'wp:post_type': 'wp_block' }),
  );
  expect(post?.body).toBe('Shared\n\n![The court](https://files.example/a.jpg)\n\n1. A **note**');
  expect(post?.notes.join(' ')).toMatch(/lacks pictures of its gallery.*block and archives/);
});

test('a WordPress export that is cut at any place is refused as cut short', () => {
  const whole = wxr(wpItem(1, 'Words'));
  for (let end = whole.indexOf('<rss'); end < whole.length - 1; end++)
    expect(() => readWordPress([whole.slice(0, end)])).toThrow(/cut short/);
});

test.each([
  ['/wp-content/uploads/2020/05/draw.pdf', 1],
  ['/content/files/2020/05/draw.pdf', 1],
  ['https://elsewhere.example/draw.pdf', 0],
])('a link to %s has %i note that the file stays behind', (address, count) => {
  const { notes } = postOf(`<a href="${address}">The draw</a>`);
  expect(notes).toEqual(Array(count).fill(expect.stringMatching(/stays on the old blog/)));
});

test('nothing runs, and only web and mail addresses stay links', () => {
  const { body, notes } = postOf(
    `<script>run()</script><style>p{}</style><p onclick="run()"><a href=" jav&#9;ascript:run()">A</a> <a href="player:ann-one">B</a> <a href="tel:1">C</a> <a href="mailto:desk@old.example">D</a> <a href="/a (1)">E</a> &lt;script&gt;</p><img src="data:image/png;base64,AAAA" onerror="run()"><iframe src="javascript:run()"></iframe><svg onload="run()"></svg>`,
  );
  expect(renderMarkdown(body)).toBe(
    `<p>A B C <a href="mailto:desk@old.example">D</a> <a href="${OLD_SITE}/a%20%281%29">E</a> &lt;script&gt;</p>\n`,
  );
  expect(notes).toHaveLength(4);
});

test('text that looks like Markdown or a card stays text, however it is styled', async () => {
  const pieces =
    '[[match 1]]|# |* |1. |> |**|_|`|~~|![a](b)|[a]: b|===|\\|&amp;|<b>|a|é| |(|!'.split('|');
  const text = fc.array(fc.constantFrom(...pieces, '|', '|-|'), { minLength: 1, maxLength: 5 });
  const styled = fc.tuple(fc.constantFrom('span', 'b', 'i', 'p', 'br', 'h2', 'li'), text);
  const squeezed = (html: string) => wordsIn(html).replace(/\s/g, '');
  await fc.assert(
    fc.property(fc.array(styled, { minLength: 1, maxLength: 5 }), (runs) => {
      const html = runs
        .map(([tag, words]) => `<${tag}>${escaped(words.join(''))}</${tag}>`)
        .join('');
      const page = renderMarkdown(postOf(html).body, { drawMark: () => 'CARD' });
      expect(squeezed(page)).toBe(squeezed(html));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['many paragraphs', (words: string[]) => words.join('\n\n')],
  ['one paragraph', (words: string[]) => words.join(' ')],
])('a post of %s that is over the limit comes in parts, with every word', (_, joined) => {
  const words = Array.from({ length: 1_200 }, (_, at) => `w${at}`.padEnd(90, 'x'));
  const parts = partsOf(wpItem(1, joined(words)));
  expect(parts.map(({ title }) => title)).toEqual(['Post 1', 'Post 1 (part 2)', 'Post 1 (part 3)']);
  expect(parts.flatMap(({ body }) => body.split(/\s+/))).toEqual(words);
  for (const { body } of parts) expect(articleInput.shape.body.safeParse(body).success).toBe(true);
});

test('a missing or overlong headline or standfirst loses no words', () => {
  const untitled =
    '<div class="kg-signup-card">Sign up</div><img src="/a.jpg" alt="A"><p>First <b>words</b></p>';
  expect(postOf(untitled, { title: '' }).title).toBe('First words');
  const [title, standfirst] = ['head '.repeat(60).trim(), 'stand '.repeat(90).trim()];
  const post = postOf('Text', { title, 'excerpt:encoded': standfirst });
  expect(post.title.length).toBeLessThanOrEqual(LIMITS.nameCharacters);
  expect(post).toMatchObject({ standfirst: null, body: `${title}\n\n${standfirst}\n\nText` });
});

test.each([
  `${'<div><blockquote>'.repeat(20_000)}Deep words`,
  '<table><tr><td colspan="99999999" rowspan="9999">Deep</td><td>words</td></tr></table>',
])('absurd nesting or spans keep their words (%#)', (html) => {
  expect(postOf(html).body).toBe('Deep words');
});
