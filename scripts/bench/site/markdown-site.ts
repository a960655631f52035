import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { pagesIn } from './builds.ts';
import type { GeneratorCost, Setting } from './figures.ts';
import { duration, millisecondsOf, outputOf } from './measure.ts';
import { WRITE_UP } from './saves.ts';

const PAGES_A_FOLDER = 100;
const FILLER = '<p class="row"><a href="/">Ann One</a> 11-9</p>\n';
export const EDITED_PAGE = 'event-0/match-0';

/** Reads `content/` and writes `public/`. */
export interface Generator {
  name: string;
  program: string;
  /** Its settings and layout. `around` makes a page from the layout's two placeholders. */
  files: (around: (title: string, content: string) => string) => Record<string, string>;
  build: string[];
  /** The arguments of each way to rebuild after an edit. */
  rebuilds: Record<string, string[]>;
}

async function sizeOf(folder: string): Promise<{ pages: number; meanBytes: number }> {
  const pages = await pagesIn(folder);
  const bytes = pages.reduce((sum, page) => sum + statSync(join(folder, page)).size, 0);
  return { pages: pages.length, meanBytes: Math.round(bytes / pages.length) };
}

/** All but the write-up is fixed text in the layout, which is the least work for a generator. */
function layoutOf(meanBytes: number, title: string, content: string): string {
  const page = (body: string): string =>
    `<!doctype html><html lang="en"><title>${title}</title><main>${body}</main></html>`;
  const missing = Math.max(0, meanBytes - page(new MarkdownIt().render(WRITE_UP)).length);
  return page(content + FILLER.repeat(Math.round(missing / FILLER.length)));
}

/** Times a generator on Markdown pages that equal our release's in number and mean size. */
export async function timeGenerator(
  { name, program, files, build, rebuilds }: Generator,
  { server, scratch }: Setting,
): Promise<GeneratorCost> {
  const cwd = join(scratch, name);
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  const ours = await sizeOf(server.releaseFolder);
  for (let page = 0; page < ours.pages; page++) {
    const path = `content/event-${Math.floor(page / PAGES_A_FOLDER)}/match-${page}.md`;
    write(path, `---\ntitle: Match ${page}\n---\n${WRITE_UP}`);
  }
  const own = files((title, content) => layoutOf(ours.meanBytes, title, content));
  for (const [path, text] of Object.entries(own)) write(path, text);

  const time = (args: string[]): Promise<number> =>
    millisecondsOf(() => outputOf(program, args, { cwd }));
  const buildMs = await time(build);
  const { pages, meanBytes } = await sizeOf(join(cwd, 'public'));
  console.log(
    `${name}, full build: ${pages} pages of ${meanBytes} bytes (ours: ${ours.pages} of ` +
      `${ours.meanBytes}) in ${duration(buildMs)}`,
  );

  let editMs = buildMs;
  for (const [way, args] of Object.entries(rebuilds)) {
    const word = randomUUID();
    appendFileSync(join(cwd, 'content', `${EDITED_PAGE}.md`), word);
    const ms = await time(args);
    if (!readFileSync(join(cwd, 'public', EDITED_PAGE, 'index.html'), 'utf8').includes(word)) {
      throw new Error(`${name} did not rebuild the edited page (${way}).`);
    }
    console.log(`${name}, one edit, ${way}: ${duration(ms)}`);
    editMs = Math.min(editMs, ms);
  }
  rmSync(cwd, { recursive: true });
  return { pages, buildMs, editMs };
}
