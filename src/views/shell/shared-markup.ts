import { LRUCache } from 'lru-cache';
import { href } from '../../site/paths.ts';

/**
 * Astro puts its island runtime, 6 KB of style and scripts, before the first islands that a page
 * renders, and has no setting to serve it as a file. The shell's script and styles bring it instead.
 */
const ISLAND_RUNTIME = /^(?:<(style|script)>.*?<\/\1>)+/s;

/** React's prefix for ids counts the islands that the page had rendered, so it varies by page. */
const ID_PREFIX = /(<astro-island [^>]*?prefix=")r\d+/;

/** Pages are rendered a tournament at a time, so few rails are wanted at once. */
const rendered = new LRUCache<string, string>({ max: 200 });

/** The same markup whichever page rendered it. It is ready at once from the second time on. */
export function sharedMarkup(
  name: string,
  inputs: object,
  render: () => Promise<string>,
): string | Promise<string> {
  const key = JSON.stringify([name, inputs, href('')]);
  return (
    rendered.get(key) ??
    render().then((html) => {
      const markup = html.replace(ISLAND_RUNTIME, '').replace(ID_PREFIX, `$1${name}`);
      if (!import.meta.env.DEV) rendered.set(key, markup);
      return markup;
    })
  );
}
