import { strToU8, zipSync } from 'fflate';

/** No test can reach a host under `.example`, which is kept out of DNS. */
export const OLD_SITE = 'https://old.example';

type Fields = Record<string, string | undefined>;

const tags = (fields: Fields) =>
  Object.entries(fields)
    .map(([name, value]) => (value === undefined ? '' : `<${name}><![CDATA[${value}]]></${name}>`))
    .join('\n');

export const wpMeta = (key: string, value: string) =>
  `<wp:postmeta>${tags({ 'wp:meta_key': key, 'wp:meta_value': value })}</wp:postmeta>`;

/** A published post, but for the fields given. `more` is XML to put in it as it is. */
export function wpItem(id: number, html: string, fields: Fields = {}, more = '') {
  return `<item>${tags({
    title: `Post ${id}`,
    link: `${OLD_SITE}/2020/05/post-${id}/`,
    guid: `${OLD_SITE}/?p=${id}`,
    'dc:creator': 'desk',
    'content:encoded': html,
    'wp:post_id': String(id),
    'wp:post_date': '2020-05-01 12:00:00',
    'wp:post_date_gmt': '2020-05-01 10:00:00',
    'wp:status': 'publish',
    'wp:post_type': 'post',
    ...fields,
  })}${more}</item>`;
}

export const wpPicture = (id: number, name: string, caption = '') =>
  wpItem(id, '', {
    'wp:post_type': 'attachment',
    'wp:attachment_url': `https://files.example/${name}`,
    'excerpt:encoded': caption,
  });

export const wxr = (...items: string[]) => `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/">
<channel><title>Old blog</title><link>${OLD_SITE}</link>
<wp:author>${tags({ 'wp:author_login': 'desk', 'wp:author_display_name': 'The Desk' })}</wp:author>
${items.join('\n')}
</channel></rss>`;

export const ghostPost = (id: number, fields: object = {}) => ({
  id: `p${id}`,
  title: `Post ${id}`,
  slug: `post-${id}`,
  html: '<p>Words.</p>',
  status: 'published',
  visibility: 'public',
  published_at: '2020-05-01T10:00:00.000Z',
  ...fields,
});

export const ghost = (posts: object[], tables: object = {}) =>
  JSON.stringify({ db: [{ meta: { version: '5.0.0' }, data: { posts, ...tables } }] });

export const zipOf = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [
        path,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );
