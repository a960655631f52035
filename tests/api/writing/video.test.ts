import { expect, test } from 'vitest';
import { videoOf } from '../../../src/api/writing/video.ts';
import { excerptOf, renderMarkdown } from '../../../src/views/markdown.ts';

const ID = '_aB3_-dE5f_';
const YOUTUBE = `https://www.youtube-nocookie.com/embed/${ID}?autoplay=1`;
const VIMEO = 'https://player.vimeo.com/video/123456?autoplay=1&dnt=1';

test.each([
  [`https://www.youtube.com/watch?v=${ID}`, YOUTUBE],
  [`http://m.youtube.com/watch?feature=share&v=${ID}&list=PL1`, YOUTUBE],
  [`https://youtu.be/${ID}?si=tracker&t=90`, `${YOUTUBE}&start=90`],
  [`https://YouTube.com/watch?v=${ID}#t=1h2m3s`, `${YOUTUBE}&start=3723`],
  [`https://youtube.com/shorts/${ID}/`, YOUTUBE],
  [`https://www.youtube.com/live/${ID}?t=soon`, YOUTUBE],
  [`https://www.youtube-nocookie.com/embed/${ID}?start=5`, `${YOUTUBE}&start=5`],
  ['https://vimeo.com/123456?share=copy', VIMEO],
  ['https://vimeo.com/123456/0a1b2c3d4e#t=1m5s', `${VIMEO}&h=0a1b2c3d4e#t=65s`],
  ['https://player.vimeo.com/video/123456?h=0a1b2c3d4e', `${VIMEO}&h=0a1b2c3d4e`],
  ['https://vimeo.com/channels/squash/123456', VIMEO],
])('%s is a video', (address, player) => {
  const video = videoOf(address);
  expect(video?.player).toBe(player);
  expect(videoOf(video!.page)).toEqual(video);
  expect(renderMarkdown(address)).toContain(`data-player="${player.replaceAll('&', '&amp;')}"`);
});

test.each([
  'https://www.youtube.com/@squash',
  'https://www.youtube.com/playlist?list=PL1',
  'https://www.youtube.com/embed/videoseries?list=PL1',
  `https://youtube.com.example.com/watch?v=${ID}`,
  `https://youtube.com@example.com/watch?v=${ID}`,
  `https://youtu.be/${ID}"onload=`,
  'https://vimeo.com/showcase/123456',
  'https://vimeo.com/squash',
])('%s is not', (address) => {
  expect(videoOf(address)).toBeNull();
});

test('only a paragraph of its own is a video, which a feed links to and an excerpt skips', () => {
  const address = `https://youtu.be/${ID}`;
  for (const text of [`See ${address}`, `- ${address}`, `> ${address}`, `## ${address}`])
    expect(renderMarkdown(text)).not.toContain('data-player');
  const titled = `[The <final>](${address})`;
  expect(renderMarkdown(titled)).toContain('<b>The &lt;final&gt;</b>');
  expect(renderMarkdown(titled, { isPlain: true })).toBe(
    `<p><a href="https://www.youtube.com/watch?v=${ID}">The &lt;final&gt; (video on YouTube)</a></p>\n`,
  );
  expect(excerptOf(`${address}\n\nWords`)).toBe('Words');
});
