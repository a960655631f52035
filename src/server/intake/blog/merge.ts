import type { ArticleOrigin, ArticleRecord } from '../../../api/records/article.ts';
import type { Store } from '../../db/store.ts';
import { textHash } from '../rows/text-hash.ts';
import type { Blog, MovingPost } from './old-blog.ts';
import { picturesLinkedIn } from './picture-links.ts';

export const PARTS = ['title', 'standfirst', 'byline', 'body'] as const;
export type Part = (typeof PARTS)[number];

export type Counterpart = ArticleRecord & { origin: ArticleOrigin; deleted_at?: string };

/** The articles that came from a blog, in the trash or not, by their posts' keys. */
export function counterparts({ articles }: Store): Map<string, Counterpart> {
  return new Map(
    [...articles.inTrash(), ...articles.all()].flatMap((article) =>
      article.origin ? [[article.origin.key, { ...article, origin: article.origin }]] : [],
    ),
  );
}

export function hashesOf(post: MovingPost): ArticleOrigin['given'] {
  return {
    title: textHash(post.title),
    standfirst: textHash(post.standfirst ?? ''),
    byline: textHash(post.byline ?? ''),
    body: textHash(post.body),
    timing: `${post.isDraft ? 'draft' : 'out'} ${post.date ?? ''}`,
    lead: textHash(post.lead?.address ?? ''),
    paths: textHash(post.paths.join()),
  };
}

export function isEditedHere(stored: Counterpart, part: Part): boolean {
  const { given, written } = stored.origin;
  return textHash(stored[part] ?? '') !== (part === 'body' ? written : given[part]);
}

/** The parts that the old blog has changed since the last export, and that differ here. */
export function changedThere(post: MovingPost, stored: Counterpart): Part[] {
  const given = hashesOf(post);
  return PARTS.filter(
    (part) => given[part] !== stored.origin.given[part] && post[part] !== stored[part],
  );
}

/** Whether it is still out, timed or a draft as the last export had it. */
export function keepsItsTiming({ draft, publish_at, origin }: Counterpart): boolean {
  return origin.given.timing.startsWith('draft') === (draft && !publish_at);
}

/** By address, whether each is wanted in a text, as a lead picture, or both. */
export type WantedPictures = Map<string, Set<'text' | 'lead'>>;

export function wantedPictures(store: Store, { posts }: Blog): WantedPictures {
  const known = counterparts(store);
  const wanted: WantedPictures = new Map();
  for (const post of posts) {
    const stored = known.get(post.key);
    if (stored?.deleted_at) continue;
    const isAsStored = stored && !changedThere(post, stored).includes('body');
    const own = new Set(picturesLinkedIn(post.body));
    const linked = picturesLinkedIn(isAsStored ? stored.body : post.body);
    const leadAt = linked.lastIndexOf(post.lead?.address ?? '');
    for (const [at, address] of linked.entries()) {
      if (!own.has(address)) continue;
      const use = at === leadAt && !stored?.picture ? 'lead' : 'text';
      wanted.set(address, (wanted.get(address) ?? new Set()).add(use));
    }
  }
  return wanted;
}
