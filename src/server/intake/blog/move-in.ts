import { ApiError } from '../../../api/errors.ts';
import type { ImportOptions } from '../../../api/records/import.ts';
import type { Store } from '../../db/store.ts';
import { inWorker } from '../../in-worker.ts';
import type { MovingBlog } from './apply-blog.ts';
import { openExport } from './open-export.ts';
import { bringPictures, type PictureSources } from './pictures.ts';
import { setProgress } from './progress.ts';
import { refused } from './refusals.ts';
import type { ReadingAnswer, ReadingJob } from './worker.ts';

export type MovingTools = Omit<PictureSources, 'zipped'>;

/**
 * Reads a blog's export and stores its pictures, before the import queues to write, so that
 * neither holds up a save. Null for any other file.
 */
export async function prepareBlog(
  store: Store,
  bytes: Uint8Array,
  options: ImportOptions,
  tools: MovingTools,
): Promise<MovingBlog | null> {
  const opened = await openExport(bytes);
  if (!opened) return null;
  const { progress } = tools;
  setProgress(progress, { stage: 'reading', done: 0, total: 0 });
  const job: ReadingJob = { texts: opened.texts, progress };
  const answer = await inWorker<ReadingAnswer>(import.meta, 'worker', job, store);
  if (!('blog' in answer)) throw ApiError.fromBody(answer);
  const { blog } = answer;
  if (!blog) return null;
  if (options.as) throw refused('The file is a blog’s export. Import it under Data.');
  const pictures = await bringPictures(store, blog, options, { ...tools, zipped: opened.zipped });
  return { blog, pictures, progress };
}
