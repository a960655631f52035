import { expect, test, vi } from 'vitest';
import { ApiError } from '../../../../src/api/errors.ts';
import { LIMITS } from '../../../../src/api/limits.ts';
import { articleView } from '../../../../src/views/articles/article.ts';
import { articlesView, ARTICLES_OF_YEAR } from '../../../../src/views/articles/articles.ts';
import { homeView } from '../../../../src/views/home/home.ts';
import { toSite } from '../../../../src/views/site.ts';
import {
  ghost,
  ghostPost,
  OLD_SITE,
  wpItem,
  wpMeta,
  wpPicture,
  wxr,
  zipOf,
} from '../../../support/blogs.ts';
import { TEST_OWNER_KEY } from '../../../support/owner-api.ts';
import { plainPicture } from '../../../support/pictures.ts';
import { ANN_WINS, seededApp, testApp } from '../../../support/test-app.ts';

const RED = await plainPicture('red').png().toBuffer();
const MARK = /\[\[picture [0-9a-f]{20} 300x200 \| The court \| \]\]/;

function movingIn() {
  const fetchPicture = vi.fn(async (address: string, _hosts: Set<string>) => {
    if (address.includes('gone')) throw new ApiError('unavailable', 'It is gone.');
    return RED;
  });
  const app = testApp({ fetchPicture });
  return {
    ...app,
    fetchPicture,
    send: async (file: unknown, query = '') =>
      (await app.owner.post(`/api/import${query}`, file)).body,
    articles: () => app.store.articles.all().sort((a, b) => a.id - b.id),
    edit: (fields: object) => app.owner.post('/api/articles', fields),
  };
}

const notesOf = (report: any): string =>
  report.problems.map(({ message }: any) => message).join('\n');

test('WordPress posts keep their details and link to each other; a repeat and undo leave no trace', async () => {
  const { send, articles, owner, visitor, store } = movingIn();
  const links =
    '<a href="http://www.old.example/?p=2">Two</a> <a href="/2020/05/post-3/">Three</a>';
  const details = { title: 'One &amp; <em>only</em>', 'excerpt:encoded': '<p>In short</p>' };
  const file = wxr(
    wpItem(1, links, details, `${wpMeta('_wp_old_slug', 'first')}<wp:comment></wp:comment>`),
    wpItem(2, 'Two', { 'wp:post_date_gmt': '0000-00-00 00:00:00', link: `${OLD_SITE}/about/` }),
    wpItem(3, 'Three', { 'wp:status': 'draft' }),
    wpItem(4, 'Four', { 'wp:status': 'trash' }),
    wpItem(5, 'Five', { 'wp:post_type': 'revision' }),
  );
  expect(await send(file, '/review')).toMatchObject({ added: 3, questions: [] });
  expect(articles()).toEqual([]);

  const report = await send(file);
  expect(report.blog.left_out).toEqual(['one trashed post', 'one comment', 'one revision']);
  expect(notesOf(report)).toMatch(
    /^“Post 2”: The old address “\/about\/” is one that this site needs/,
  );
  const dated = {
    published_at: '2020-05-01T10:00:00.000Z',
    updated_at: '2020-05-01T10:00:00.000Z',
  };
  expect(articles()).toMatchObject([
    {
      ...{ title: 'One & only', standfirst: 'In short', byline: 'The Desk', tells_results: false },
      ...dated,
      body: `[Two](/articles/2/post-2) [Three](${OLD_SITE}/2020/05/post-3/)`,
      former_paths: ['/2020/05/post-1/', '/?p=1', '/2020/05/first/'],
      is_old_post: true,
    },
    { ...dated, former_paths: ['/?p=2'] },
    { draft: true, published_at: null },
  ]);
  expect(await visitor.read('/api/articles/1')).not.toHaveProperty('origin');

  const [before, revision] = [articles(), store.revision()];
  expect(await send(file)).toMatchObject({ added: 0, updated: 0, unchanged: 3 });
  expect([articles(), store.revision()]).toEqual([before, revision]);
  await owner.post(`/api/imports/${report.import_id}/undo`);
  expect(articles()).toEqual([]);
});

test('only what everybody could read goes out, and a future post stays timed', async () => {
  const { send, articles, visitor } = movingIn();
  const future = { 'wp:status': 'future', 'wp:post_date_gmt': '2031-01-01 08:00:00' };
  await send(
    wxr(
      wpItem(1, 'Words', future),
      wpItem(2, 'Words', { ...future, 'wp:post_password': 'x' }),
      wpItem(3, 'Words', { 'wp:status': 'private' }),
      wpItem(4, 'Words', { 'wp:status': 'pending' }),
      wpItem(5, 'Words', { 'wp:post_type': 'page' }),
      wpItem(6, 'Words', {}, wpMeta('_jetpack_newsletter_access', 'paid_subscribers')),
      wpItem(7, 'Free <!-- wp:jetpack/paywall /--> Paid'),
    ),
  );
  const held = [{ visibility: 'paid' }, { visibility: 'members' }, { status: 'sent' }, { page: 1 }];
  await send(ghost(held.map((fields, id) => ghostPost(id, fields))));
  await send(ghost([ghostPost(9)], { settings: [{ key: 'is_private', value: 'true' }] }));
  expect(await visitor.read('/api/articles')).toEqual([]);
  expect(articles().map(({ publish_at }) => publish_at)).toEqual([
    '2031-01-01T08:00:00.000Z',
    ...Array(11).fill(null),
  ]);
});

test('a Ghost post with a card for members is held back, and one with a card for all is not', async () => {
  const { send, articles } = movingIn();
  const gated = (nonMember: boolean) =>
    `<!--kg-gated-block:begin nonMember:${nonMember} memberSegment:"status:-free" --><p>Card</p><!--kg-gated-block:end-->`;
  const card = { type: 'html', html: '<p>Card</p>', visibility: { web: { nonMember: false } } };
  const lexical = JSON.stringify({ root: { children: [card] } });
  const posts = [{ html: gated(false) }, { html: null, lexical }, { html: gated(true) }];
  await send(ghost(posts.map((fields, id) => ghostPost(id, fields))));
  expect(articles().map(({ draft }) => draft)).toEqual([true, true, false]);
});

test('where a plugin’s rules are not in the export, no post goes out until the owner says so', async () => {
  const { send, articles } = movingIn();
  const rule = wpItem(9, '', { 'wp:post_type': 'memberpressrule' });
  const first = wxr(rule, wpItem(1, 'Words'), wpItem(2, 'Words', { 'wp:status': 'draft' }));
  expect((await send(first)).problems).toMatchObject([{ kind: 'unseen_paywall' }]);
  expect(await send(first, '?choices={"unseen_paywall":"drafts"}')).toMatchObject({ added: 2 });
  expect(await send(first)).toMatchObject({ unchanged: 2 });

  const later = wxr(rule, wpItem(1, 'Words'), wpItem(2, 'Words'));
  expect((await send(later)).problems).toMatchObject([{ kind: 'unseen_paywall' }]);
  await send(later, '?choices={"unseen_paywall":"publish"}');
  expect(articles()).toMatchObject([
    { draft: true, published_at: '2020-05-01T10:00:00.000Z' },
    { draft: false },
  ]);
});

test('a later export adds what is new, and asks before it overwrites the owner’s edit', async () => {
  const { send, articles, edit, owner } = movingIn();
  await send(wxr(...[1, 2, 3, 4].map((id) => wpItem(id, 'First'))));
  await edit({ id: 1, body: 'Mine' });
  await edit({ id: 2, title: 'My headline', draft: true });
  await owner.send('DELETE', '/api/articles/3');
  const later = wxr(...[1, 2, 3, 5].map((id) => wpItem(id, 'Second')), wpItem(4, 'First'));

  expect((await send(later)).problems).toMatchObject([{ kind: 'edited_post' }]);
  expect(articles()).toHaveLength(3);
  const report = await send(later, '?choices={"edited_post":"keep"}');
  expect(report).toMatchObject({ added: 1, updated: 1, unchanged: 3 });
  expect(notesOf(report)).toContain('“Post 3”: It is in the trash here');
  expect(articles()).toMatchObject([
    { body: 'Mine' },
    { title: 'My headline', body: 'Second', draft: true },
    { body: 'First' },
    { title: 'Post 5' },
  ]);
  expect(await send(later)).not.toHaveProperty('import_id');

  await send(wxr(wpItem(1, 'Third')), '?choices={"edited_post":"replace"}');
  expect(articles()[0]?.body).toBe('Third');
});

test.each(['archive.json', 'matches.csv'])(
  'posts are still known after a trip through %s',
  async (name) => {
    const [first, second] = [movingIn(), movingIn()];
    const file = wxr(wpItem(1, 'Words'));
    await first.send(file);
    const headers = { authorization: `Bearer ${TEST_OWNER_KEY}` };
    const exported = await first.app.request(`/api/export/${name}`, { headers });
    await second.send(await exported.text());
    expect(await second.send(file)).toMatchObject({ added: 0, unchanged: 1 });
  },
);

test('pictures stay links until the owner agrees, and then come even into an edited text', async () => {
  const { send, articles, edit, fetchPicture } = movingIn();
  const html =
    '<img src="http://files.example/a.png" alt="The court"><img src="https://cdn.example/gone.png">';
  const file = wxr(
    wpItem(1, html, {}, wpMeta('_thumbnail_id', '2')),
    wpPicture(2, 'lead.png', 'The hall'),
  );
  const review = await send(file, '/review?fetch_pictures=1');
  expect(review.blog.pictures).toMatchObject({
    on_hosts: 3,
    hosts: ['cdn.example', 'files.example'],
  });
  await send(file);
  expect(fetchPicture).not.toHaveBeenCalled();
  expect(articles()[0]?.body).toContain('![The hall](https://files.example/lead.png)');

  await edit({ id: 1, body: `![Mine](https://mine.example/a.png)\n\n${articles()[0]?.body}` });
  const report = await send(file, '?fetch_pictures=1');
  expect(report.updated).toBe(1);
  expect(notesOf(report)).toContain('https://cdn.example/gone.png stays a link. It is gone.');
  expect(fetchPicture).toHaveBeenCalledTimes(3);
  expect(fetchPicture).toHaveBeenCalledWith(
    'https://files.example/a.png',
    new Set(review.blog.pictures.hosts),
  );
  const [article] = articles();
  expect(article).toMatchObject({ picture: expect.any(String), picture_caption: 'The hall' });
  expect(article?.body.split('\n\n')).toEqual([
    '![Mine](https://mine.example/a.png)',
    expect.stringMatching(MARK),
    '![](https://cdn.example/gone.png)',
  ]);
  for (const query of ['', '?fetch_pictures=1'])
    expect(await send(file, query)).not.toHaveProperty('import_id');
});

test('a Ghost zip brings its own pictures, and visitors get none of a draft’s', async () => {
  const { send, articles, app, fetchPicture } = movingIn();
  const html = (name: string) =>
    `<figure><img src="__GHOST_URL__/content/images/size/w600/${name}"><figcaption>The court</figcaption></figure>`;
  const posts = [
    ghostPost(1, {
      html: html('a%20b.png'),
      feature_image: '__GHOST_URL__/content/images/a b.png',
    }),
    ghostPost(2, { html: html('paid.png') + html('elsewhere.png'), visibility: 'paid' }),
  ];
  const file = zipOf({
    'blog/export.json': ghost(posts, {
      users: ['Ann One', 'Bea Two'].map((name, id) => ({ id, name })),
      posts_authors: [1, 0].map((author_id, sort_order) => ({
        post_id: 'p1',
        author_id,
        sort_order,
      })),
      posts_meta: [{ post_id: 'p1', feature_image_caption: '<span>The hall</span>' }],
    }),
    'blog/content/images/a b.png': RED,
    'blog/content/images/paid.png': await plainPicture('blue').png().toBuffer(),
  });
  expect((await send(file)).blog.pictures).toMatchObject({ brought: 3, need_old_site: 1 });
  expect(articles()[0]).toMatchObject({
    ...{ byline: 'Bea Two and Ann One', picture_caption: 'The hall', former_paths: ['/post-1/'] },
    body: expect.stringMatching(new RegExp(`^${MARK.source}$`)),
  });
  const asked = articles().map(({ body }) =>
    app.request(`/api/pictures/${body.slice(10, 30)}-480.webp`),
  );
  expect((await Promise.all(asked)).map(({ status }) => status)).toEqual([200, 404]);

  await send(file, `?fetch_pictures=1&old_site=${OLD_SITE}/`);
  expect(fetchPicture.mock.calls.map(([address]) => address)).toEqual([
    `${OLD_SITE}/content/images/size/w600/elsewhere.png`,
  ]);
});

test('Ghost’s older forms, and posts with no HTML, are read too', async () => {
  const { send, articles } = movingIn();
  const mobiledoc = {
    markups: [['strong'], ['a', ['href', '__GHOST_URL__/post-3/']]],
    cards: [['card-markdown', { markdown: '## Head' }]],
    sections: [
      [10, 0],
      [
        1,
        'p',
        [
          [0, [0], 1, 'Bold'],
          [0, [], 0, ' '],
          [0, [1], 1, 'link'],
        ],
      ],
    ],
  };
  const text = { type: 'extended-text', text: 'Slanted', format: 2 };
  const lexical = {
    root: { children: [{ type: 'extended-quote', children: [text] }, { type: 'signup' }] },
  };
  const posts = [
    ghostPost(1, { html: null, mobiledoc: JSON.stringify(mobiledoc), custom_excerpt: 'In short' }),
    ghostPost(2, {
      html: null,
      lexical: JSON.stringify(lexical),
      published_at: '2020-05-01 23:30:00',
    }),
    ghostPost(3, { html: undefined, markdown: 'Plain *words*', published_at: 1588327200000 }),
  ];
  const settings = [
    { key: 'permalinks', value: '/:year/:month/:day/:slug/' },
    { key: 'active_timezone', value: 'Africa/Cairo' },
  ];
  const report = await send(JSON.stringify({ meta: {}, data: { posts, settings } }));
  expect(notesOf(report)).toBe('“Post 2”: Cards are left out: signup.');
  expect(articles()).toMatchObject([
    { body: '## Head\n\n**Bold** [link](/articles/3/post-3)', standfirst: 'In short' },
    { body: '> *Slanted*', former_paths: ['/2020/05/02/post-2/', '/post-2/'] },
    { body: 'Plain *words*', published_at: '2020-05-01T10:00:00.000Z' },
  ]);
});

const SUBSTACK_LIST = `post_id,post_date,is_published,type,audience,title,subtitle
1.one,2020-05-01T10:00:00.000Z,true,newsletter,everyone,"One, <b>",It&#x2019;s short
2.two,2020-05-02T10:00:00.000Z,true,newsletter,only_paid,Two,
3.three,,false,newsletter,everyone,,
4.four,2020-05-03T10:00:00.000Z,true,newsletter,everyone,Four,
`;

test('a Substack zip moves in without its subscribers or their buttons', async () => {
  const { send, articles } = movingIn();
  const report = await send(
    zipOf({
      'posts.csv': SUBSTACK_LIST,
      'posts/1.one.html':
        '<p>One</p><p class="button-wrapper"><a href="%%checkout_url%%">Subscribe</a></p>',
      'posts/2.two.html': '<p><a href="https://desk.substack.com/p/one?utm_source=x">One</a></p>',
      'posts/3.three.html': '<p>Unfinished</p>',
      'email_list.desk.csv': 'email\nreader@old.example',
    }),
  );
  expect(report.blog).toMatchObject({ drafts: 3, left_out: ['the lists of subscribers'] });
  expect(notesOf(report)).toContain('The zip lacks the file with its text.');
  expect(articles()).toMatchObject([
    {
      title: 'One, <b>',
      standfirst: 'It’s short',
      body: 'One',
      former_paths: ['/p/one'],
      draft: false,
    },
    { body: '[One](/articles/1/one-b)', draft: true, published_at: '2020-05-02T10:00:00.000Z' },
    { title: 'Unfinished', draft: true },
    { title: 'Four', draft: true },
  ]);
});

test('the backups in a zip of Ghost’s content folder give way to the newest export', async () => {
  const { send, articles } = movingIn();
  const exported = (exported_on: number, ...posts: object[]) =>
    JSON.stringify({ meta: { exported_on }, data: { posts } });
  const report = await send(
    zipOf({
      'blog.json': exported(2, ghostPost(1, { visibility: 'paid' })),
      'content/data/backup.json': exported(1, ghostPost(1), ghostPost(2)),
    }),
  );
  expect(report.blog.left_out).toEqual(['one older export']);
  expect(articles()).toMatchObject([{ title: 'Post 1', draft: true }]);
});

test('an evening post shows the day that its old blog showed, until it is given another', async () => {
  const { send, edit, visitor } = movingIn();
  const late = { 'wp:post_date': '2020-05-01 22:00:00', 'wp:post_date_gmt': '2020-05-02 02:00:00' };
  await send(wxr(wpItem(1, 'Words', late)));
  await send(
    ghost([ghostPost(2)], { settings: [{ key: 'timezone', value: 'Pacific/Kiritimati' }] }),
  );
  const pageOf = async (id: number) => articleView(toSite(await visitor.read('/api/snapshot')), id);
  expect(await pageOf(1)).toMatchObject({ teaser: { day: '1 May 2020' }, updated: null });
  expect(await pageOf(2)).toMatchObject({ teaser: { day: '2 May 2020' }, updated: null });
  await edit({ id: 1, published_at: '2019-01-01T12:00:00Z' });
  expect(await pageOf(1)).toMatchObject({ teaser: { day: '1 January 2019' }, updated: null });
});

test('a picture is found under a name zipped on a Mac, and by the name of a smaller copy', async () => {
  const { send, articles } = movingIn();
  const html = '<img src="/wp-content/uploads/caf%C3%A9-300x200.png" alt="The court">';
  const zip = Buffer.from(
    zipOf({ 'uploads/cafe\u0301.png': RED, 'blog.xml': wxr(wpItem(1, html)) }),
  );
  // Clears the flag that says that the first name is in UTF-8.
  zip.writeUInt16LE(0, zip.indexOf('PK\x01\x02') + 8);
  await send(zip);
  expect(articles()[0]?.body).toMatch(MARK);
});

const WHOLE = wxr(wpItem(1, 'Words'));

test.each([
  ['a cut WordPress export', WHOLE.slice(0, -30), 400, /cut short/],
  ['a cut Ghost export', ghost([ghostPost(1)]).slice(0, -9), 400, /cut short/],
  ['a cut zip', zipOf({ 'posts.csv': SUBSTACK_LIST }).subarray(0, -30), 400, /cut short/],
  ['a Substack’s list alone', SUBSTACK_LIST, 400, /whole zip/],
  ['an export with no posts', wxr(), 400, /no posts/],
  ['entities', WHOLE.replace('<rss', '<!DOCTYPE rss [<!ENTITY a "b">]><rss'), 400, /entities/],
  ['a huge post', wxr(wpItem(1, 'x'.repeat(LIMITS.postHtmlCharacters + 1))), 413, /“Post 1”/],
])('%s is refused in plain words', async (_, file, status, words) => {
  const { owner, articles } = movingIn();
  const { body, ...reply } = await owner.post('/api/import', file);
  expect([reply.status, body.error.message]).toEqual([status, expect.stringMatching(words)]);
  expect(articles()).toEqual([]);
});

test.each([
  [LIMITS.blogTextBytes + 1, /at most 80 MB of text/],
  [10, /cut short or damaged/],
])('a zip that states a size of %i is not unpacked past it', async (size, words) => {
  const zip = Buffer.from(zipOf({ 'export.xml': WHOLE }));
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  expect((await movingIn().send(zip)).error.message).toMatch(words);
});

test('an import tells its progress, and holds up no save while it fetches', async () => {
  const { send, edit, owner, fetchPicture } = movingIn();
  const progress = async () => (await owner.read('/api/import/progress')).progress;
  let seen: unknown[] = [];
  fetchPicture.mockImplementation(async () => {
    seen = [await progress(), (await edit({ title: 'Meanwhile', body: 'Words' })).status];
    return RED;
  });
  await send(wxr(wpItem(1, '<img src="/a.png">')), '?fetch_pictures=1');
  expect(seen).toEqual([{ stage: 'pictures', done: 0, total: 1 }, 201]);
  expect(await progress()).toBeNull();
});

test('old posts do not take the lead, and many of them are listed by year', async () => {
  const { owner, visitor, addMatch, setClock } = await seededApp();
  await addMatch({ result: ANN_WINS });
  setClock('2033-01-01T00:00:00Z');
  const posts = Array.from({ length: 70 }, (_, id) =>
    ghostPost(id, { published_at: `${id < 5 ? 2031 : 2032}-05-01T10:00:00Z` }),
  );
  await owner.post('/api/import', ghost(posts));
  const siteNow = async () => toSite(await visitor.read('/api/snapshot'));
  const site = await siteNow();
  expect(homeView(site).front.hidden.leadArticle).toBeNull();
  const { newest, earlier, years } = articlesView(site);
  expect(newest.length + earlier.length).toBe(60);
  expect(years.map(({ path }) => path)).toEqual(['/articles/from-2032', '/articles/from-2031']);
  expect(ARTICLES_OF_YEAR.view(site, { year: '2031' })?.teasers).toHaveLength(5);

  await owner.post('/api/articles', { title: 'News', body: 'Words.', tells_results: false });
  expect(homeView(await siteNow()).front.hidden.leadArticle?.title).toBe('News');
});
