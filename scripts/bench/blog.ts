import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { InputFile } from '../../src/cli/read-input.ts';
import { freePort } from '../programs.ts';
import type { Options } from './benchmark.ts';
import { seededRandom } from './placeholder-archive.ts';
import { peakDuring } from './site/footprint.ts';
import { duration, millisecondsOf } from './site/measure.ts';
import { Server } from './site/server.ts';

const POSTS = 2_000;
const PARAGRAPHS = 12;
const WORDS = 'drive drop boast lob volley nick tin let stroke rally length width game'.split(' ');
const SITE = 'https://blog.example';

/** Posts of about 800 words over eight years, each with subheads, links, a picture and a table. */
function placeholderBlog(): string {
  const random = seededRandom(POSTS);
  const words = (count: number): string =>
    Array.from({ length: count }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ');
  const items = Array.from({ length: POSTS }, (_, id) => {
    const paragraphs = Array.from(
      { length: PARAGRAPHS },
      (_, at) =>
        `${at % 4 ? '' : `<h2>${words(4)}</h2>`}<!-- wp:paragraph --><p>${words(30)} <strong>${words(3)}</strong>, <a href="${SITE}/post-${id - at}/">${words(2)}</a> ${words(30)}.</p><!-- /wp:paragraph -->`,
    );
    const extras = `<figure><img src="${SITE}/${id}.jpg"><figcaption>${words(8)}</figcaption></figure><table>${`<tr><td>${words(2)}</td><td>11-9</td></tr>`.repeat(5)}</table>`;
    const date = new Date(Date.UTC(2015, 0, 1, id * 35)).toUTCString();
    return `<item><title>Post ${id}: ${words(5)}</title><link>${SITE}/post-${id}/</link><pubDate>${date}</pubDate>
      <content:encoded><![CDATA[${paragraphs.join('\n\n')}${extras}]]></content:encoded>
      <wp:post_id>${id + 1}</wp:post_id><wp:status>publish</wp:status><wp:post_type>post</wp:post_type></item>`;
  });
  return `<rss xmlns:wp="http://wordpress.org/export/1.2/"><channel><link>${SITE}</link>${items.join('\n')}</channel></rss>`;
}

/** A WordPress export's review, import, publishing and repeat, on a new server. */
export async function blog(_files: readonly InputFile[], { cgroup }: Options): Promise<void> {
  const bytes = Buffer.from(placeholderBlog());
  console.log(`${POSTS} posts, ${(bytes.length / 1024 ** 2).toFixed(1)} MB`);
  const dataDir = await mkdtemp(join(tmpdir(), 'squash-blog-'));
  const server = new Server(dataDir, await freePort(), { cgroup });
  const stages: Record<string, () => Promise<unknown>> = {
    Start: () => server.start(),
    Review: () => server.call('/api/import/review', bytes),
    Import: () => server.call('/api/import', bytes),
    Repeat: () => server.call('/api/import', bytes),
  };
  try {
    for (const [stage, work] of Object.entries(stages)) {
      let [answered, peak] = [0, 0];
      const timed = async (): Promise<number> => (answered = await millisecondsOf(work));
      const live = await millisecondsOf(async () => (peak = await peakDuring(server, timed)));
      console.log(
        `${stage}: answered in ${duration(answered)}, live in ${duration(live)}, at most ${peak.toFixed(0)} MB`,
      );
    }
    const { length } = await server.read('/articles');
    console.log(`/articles is ${(length / 1024).toFixed(0)} KB before compression.`);
  } finally {
    await server.stop();
    await rm(dataDir, { recursive: true });
  }
}
