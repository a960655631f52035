import { hash } from 'node:crypto';
import { serialize } from 'node:v8';
import { ApiError, type ErrorBody } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';
import { openStore } from '../../db/open-store.ts';
import { fitPost } from './convert/fit-post.ts';
import { wantedPictures, type WantedPictures } from './merge.ts';
import type { Blog, OldBlog, OldPost } from './old-blog.ts';
import type { ExportTexts } from './open-export.ts';
import { setProgress, type Progress } from './progress.ts';
import { readGhost } from './read/ghost.ts';
import { readSubstack } from './read/substack.ts';
import { textOf } from './read/values.ts';
import { readWordPress } from './read/wordpress.ts';
import { refused, tooLarge } from './refusals.ts';

export interface ReadingJob {
  dataDir: string;
  texts: ExportTexts;
  progress: Progress;
}

/** Null for JSON that only began like Ghost's. */
export type ReadingAnswer = { packed: Uint8Array; wanted: WantedPictures } | ErrorBody | null;

function readOldBlog(texts: ExportTexts): OldBlog | null {
  if (texts.kind === 'substack') return readSubstack(texts);
  const read = texts.kind === 'ghost' ? readGhost : readWordPress;
  return read(texts.files.map(({ bytes }) => textOf(bytes)));
}

/** A post that the export has twice counts once, and two posts with one key are told apart. */
function distinct(posts: OldPost[]): OldPost[] {
  return [...Map.groupBy(posts, ({ key }) => key).values()].flatMap((twins) => {
    if (twins.length === 1) return twins;
    const byText = new Map(twins.map((post) => [`${post.title}\n${post.html}`, post]));
    return [...byText.values()].map((post, at) =>
      at ? { ...post, key: `${post.key} #${at}` } : post,
    );
  });
}

function readBlog({ texts, progress }: ReadingJob): Blog | null {
  const old = readOldBlog(texts);
  if (!old) return null;
  const posts = distinct(old.posts);
  const total = posts.length;
  if (total === 0)
    throw refused(`This ${old.platform} export has no posts. Export all its content.`);
  if (total > LIMITS.blogPosts) throw tooLarge(`${LIMITS.blogPosts.toLocaleString('en-GB')} posts`);
  const sites = old.sites.filter((site) => /^https?:\/\//i.test(site) && URL.canParse(site));
  const stored = (key: string): string => hash('sha256', `${old.platform} ${key}`).slice(0, 16);
  const fitted = posts.flatMap((post, done) => {
    setProgress(progress, { stage: 'reading', done, total });
    return fitPost(post, done + 1, sites[0]).map(({ key, next, ...part }) => ({
      ...part,
      key: stored(key),
      ...(next && { next: stored(next) }),
    }));
  });
  return { ...old, sites, posts: fitted };
}

export default function answer(job: ReadingJob): ReadingAnswer {
  try {
    const blog = readBlog(job);
    if (!blog) return null;
    const store = openStore({ dataDir: job.dataDir });
    try {
      return { packed: serialize(blog), wanted: wantedPictures(store, blog) };
    } finally {
      store.close();
    }
  } catch (error) {
    if (error instanceof ApiError) return error.toBody();
    throw error;
  }
}
