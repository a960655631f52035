import { Piscina } from 'piscina';
import { ApiError } from '../../../api/errors.ts';
import type { ImportOptions } from '../../../api/records/import.ts';
import type { Store } from '../../db/store.ts';
import type { MovingBlog } from './apply-blog.ts';
import { openExport } from './open-export.ts';
import { bringPictures, type PictureSources } from './pictures.ts';
import { setProgress } from './progress.ts';
import { refused } from './refusals.ts';
import type { ReadingAnswer, ReadingJob } from './worker.ts';

export type MovingTools = Omit<PictureSources, 'zipped'>;

/** Several times what reading needs. */
const HEAP = { leastMb: 400, timesText: 12 };

/**
 * Converting posts makes much garbage, which V8 clears early only from a small heap. Ending the
 * thread gives the rest back before the posts are saved and published.
 */
async function readOnOwnThread(job: ReadingJob): Promise<ReadingAnswer> {
  const textMb = job.texts.files.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1024 ** 2;
  const maxOldGenerationSizeMb = Math.ceil(HEAP.leastMb + HEAP.timesText * textMb);
  const pool = new Piscina<ReadingJob, ReadingAnswer>({
    filename: new URL('worker.ts', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb },
  });
  try {
    return await pool.run(job);
  } catch (error) {
    if (Object(error).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw refused(
      'A post has more markup than can be read. Export the blog without its longest posts.',
    );
  } finally {
    await pool.destroy();
  }
}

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
  store.requireInPlace();
  const job: ReadingJob = { dataDir: store.dataDir, texts: opened.texts, progress };
  const answer = await readOnOwnThread(job);
  if (!answer) return null;
  if (!('packed' in answer)) throw ApiError.fromBody(answer);
  const { packed, wanted } = answer;
  if (options.as) throw refused('The file is a blog’s export. Import it under Data.');
  const pictures = await bringPictures(store, wanted, options, { ...tools, zipped: opened.zipped });
  return { blog: packed, pictures, progress };
}
