import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const PAGES = globSync(['*.md', 'docs/**/*.md', 'tests/*.md'], { cwd: ROOT });

const tokensOf = (page: string) =>
  new MarkdownIt().parse(readFileSync(join(ROOT, page), 'utf8'), {});

/** Its headings' anchors, as GitHub makes them. */
const anchorsOf = (page: string) =>
  tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) => content.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ''))
    .map((words) => words.replaceAll(' ', '-'));

const linksOf = (page: string) =>
  tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map(String)
    .filter((link) => !URL.canParse(link))
    .map((link) => {
      const [path, anchor] = decodeURI(link).split('#');
      return { link, file: path ? normalize(join(dirname(page), path)) : page, anchor };
    });

test.each(PAGES)('every relative link and anchor in %s resolves', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) =>
      !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const manual = PAGES.filter((page) => page.startsWith('docs/'));
  const linked = linksOf('README.md').map(({ file }) => file);
  expect(manual).toContain('docs/architecture.md');
  expect(manual.filter((page) => !linked.includes(page))).toEqual([]);
});
