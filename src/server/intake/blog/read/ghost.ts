import { DateTime } from 'luxon';
import { z } from 'zod';
import { listed } from '../../../../squash/text/wording.ts';
import { escaped } from '../html.ts';
import { A_PAGE, FOR_SUBSCRIBERS, oddStatus, type OldBlog, type OldPost } from '../old-blog.ts';
import { damaged } from '../refusals.ts';
import { htmlOfLexical, htmlOfMarkdown, htmlOfMobiledoc } from './ghost-documents.ts';
import { instantOf, some, wordsIn } from './values.ts';

/* Versions and databases differ in what they leave out, and in how they write ids and flags. */
const text = z.union([z.string(), z.number().transform(String)]).catch('');
const flag = z
  .unknown()
  .optional()
  .transform((value) => /^(?:true|1)$/.test(String(value)));
const moment = z.union([z.string(), z.number()]).nullable().catch(null);
const document = z
  .unknown()
  .optional()
  .transform((value) => (value && typeof value === 'object' ? JSON.stringify(value) : value));
const rows = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodCatch<z.ZodArray<z.ZodObject<Shape>>> => z.array(z.object(shape)).catch([]);

const leadWords = { feature_image_caption: text, feature_image_alt: text, email_only: flag };
const post = z.object({
  ...{ id: text, uuid: text, slug: text, title: text, custom_excerpt: text, author_id: text },
  ...{ html: text, markdown: text, plaintext: text, mobiledoc: document, lexical: document },
  ...{ status: text, visibility: text, type: text, page: flag, feature_image: text, image: text },
  ...leadWords,
  published_at: moment,
  created_at: moment,
  authors: rows({ name: text }),
});
type Post = z.output<typeof post>;

const tables = z.object({
  posts: z.array(post),
  posts_meta: rows({ post_id: text, ...leadWords }),
  posts_authors: rows({ post_id: text, author_id: text, sort_order: z.number().catch(0) }),
  users: rows({ id: text, name: text }),
  settings: rows({ key: text, value: z.unknown().optional() }),
  posts_tags: rows({ post_id: text, tag_id: text, sort_order: z.number().catch(0) }),
  tags: rows({ id: text, slug: text }),
  members: rows({}),
  subscribers: rows({}),
  comments: rows({}),
});
type Tables = z.output<typeof tables> & { exportedOn: number };

/** Undefined for JSON of another kind. */
function tablesIn(json: string): Tables | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    throw damaged('The JSON export');
  }
  const [outer] = [parsed].flat().map(Object);
  const [inner] = [outer?.db ?? outer].flat().map(Object);
  if (!Array.isArray(inner?.data?.posts)) return undefined;
  const { data } = tables.safeParse(inner.data);
  if (!data) throw damaged('The Ghost export');
  return { ...data, exportedOn: Number(inner.meta?.exported_on) || 0 };
}

/** An export writes this in place of the blog's own address. */
const fromRoot = (html: string): string =>
  html.replaceAll('__GHOST_URL__/', '/').replaceAll('__GHOST_URL__', '/');

/** A card for members only, as HTML and as Lexical mark it. The rest of its post may be public. */
const GATED_CARD = /<!--\s*kg-gated-block:begin(?![^>]*nonMember:true)/;
const GATED_NODE = /"nonMember":\s*false|"showOnWeb":\s*false/;

const hasGatedCard = ({ html, lexical }: Post): boolean =>
  html.trim() ? GATED_CARD.test(html) : GATED_NODE.test(String(lexical));

function contentOf(post: Post): Pick<OldPost, 'html' | 'notes'> {
  if (post.html.trim()) return { html: post.html, notes: [] };
  const cards = new Set<string>();
  const onUnknown = (card: string): void => void cards.add(card);
  const html = htmlOfLexical(post.lexical, onUnknown) ?? htmlOfMobiledoc(post.mobiledoc, onUnknown);
  if (html !== undefined)
    return { html, notes: cards.size > 0 ? [`Cards are left out: ${listed([...cards])}.`] : [] };
  if (post.markdown) return { html: htmlOfMarkdown(post.markdown), notes: [] };
  const isDamaged = Boolean(post.lexical || post.mobiledoc);
  return {
    html: escaped(post.plaintext).replaceAll('\n', '<br>'),
    notes: isDamaged ? ['Its formatted text is damaged in the export.'] : [],
  };
}

const keyOf = ({ uuid, id, slug, title }: Post): string => uuid || `${id} ${slug || title}`;

function byPost<Row extends { post_id: string; sort_order: number }>(
  all: Row[],
): Map<string, Row[]> {
  return Map.groupBy(
    all.toSorted((a, b) => a.sort_order - b.sort_order),
    ({ post_id }) => post_id,
  );
}

function postsIn(data: Tables): OldPost[] {
  const settings = new Map(data.settings.map(({ key, value }) => [key, String(value ?? '')]));
  const names = new Map(data.users.map(({ id, name }) => [id, name]));
  const tags = new Map(data.tags.map(({ id, slug }) => [id, slug]));
  const metas = new Map(data.posts_meta.map((meta) => [meta.post_id, meta]));
  const [authorsOf, tagsOf] = [byPost(data.posts_authors), byPost(data.posts_tags)];
  const zone =
    ['timezone', 'active_timezone', 'activeTimezone']
      .map((key) => settings.get(key))
      .find(Boolean) ?? 'utc';

  /** Up to version 1, a setting could put more than the slug in each address. */
  function permalink({ id, slug }: Post, day: DateTime): string[] {
    const parts = new Map([
      ['slug', slug],
      ['id', id],
      ['primary_tag', tags.get(tagsOf.get(id)?.[0]?.tag_id ?? '') ?? 'all'],
    ]);
    if (day.isValid) {
      parts.set('year', day.toFormat('yyyy')).set('month', day.toFormat('MM'));
      parts.set('day', day.toFormat('dd'));
    }
    const path = settings
      .get('permalinks')
      ?.replace(/:(\w+)/g, (all, key) => parts.get(key) ?? all);
    return path && !path.includes(':') ? [path] : [];
  }

  return data.posts.map((post) => {
    const { id, slug, status } = post;
    const meta = metas.get(id) ?? post;
    const isPage = post.page || post.type === 'page';
    const date = instantOf(post.published_at) ?? instantOf(post.created_at);
    const day = DateTime.fromISO(date ?? '', { zone });
    const authorIds = authorsOf.get(id)?.map(({ author_id }) => author_id) ?? [post.author_id];
    const authors = authorIds.flatMap((each) => names.get(each) || []);
    const address = fromRoot(post.feature_image || post.image);
    const reasons = [
      (status === 'sent' || meta.email_only) && 'it went out only by mail',
      (post.visibility || 'public') !== 'public' && FOR_SUBSCRIBERS,
      hasGatedCard(post) && 'part of it was only for subscribers',
      settings.get('is_private') === 'true' && 'the whole blog had a password',
      isPage && A_PAGE,
      !['published', 'scheduled', 'draft'].includes(status) && oddStatus(status),
    ];
    const { html, notes } = contentOf(post);
    return {
      key: keyOf(post),
      title: post.title,
      standfirst: post.custom_excerpt,
      byline: listed(authors.length > 0 ? authors : post.authors.flatMap(({ name }) => name || [])),
      html: fromRoot(html),
      lead: address
        ? { address, caption: wordsIn(meta.feature_image_caption) || meta.feature_image_alt }
        : null,
      date,
      day: day.toISODate() ?? undefined,
      isDraft: !['published', 'scheduled', 'sent'].includes(status),
      heldBack: reasons.find(Boolean) || null,
      addresses: slug ? [...(isPage ? [] : permalink(post, day)), `/${slug}/`] : [],
      notes,
    };
  });
}

/** Ghost keeps backups in its content folder, whose posts may since have been withdrawn or paid for. */
function withoutBackups(files: Tables[]): Tables[] {
  const seen = new Set<string>();
  return files
    .toSorted((a, b) => b.exportedOn - a.exportedOn)
    .filter(({ posts }) => {
      const keys = posts.map(keyOf);
      const isBackup = keys.some((key) => seen.has(key));
      for (const key of keys) seen.add(key);
      return !isBackup;
    });
}

/** Null if none of the texts is an export of Ghost's. */
export function readGhost(texts: string[]): OldBlog | null {
  const all = texts.flatMap((json) => tablesIn(json) ?? []);
  const files = withoutBackups(all);
  if (files.length === 0) return null;
  const count = (name: keyof typeof tables.shape): number =>
    files.reduce((sum, file) => sum + file[name].length, 0);
  return {
    platform: 'Ghost',
    sites: [],
    posts: files.flatMap(postsIn),
    leftOut: [
      ...some(count('members') + count('subscribers'), 'subscriber'),
      ...some(all.length - files.length, 'older export'),
      ...some(count('comments'), 'comment'),
      ...some(count('tags'), 'tag'),
    ],
  };
}
