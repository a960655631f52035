import type { Figures, Setting } from './figures.ts';
import { EDITED_PAGE, timeGenerator, type Generator } from './markdown-site.ts';
import { programOrSkip, scriptOrSkip, outputOf } from './measure.ts';
import { WRITE_UP } from './saves.ts';

const HUGO_SETTINGS = {
  baseURL: '/',
  disableKinds: ['home', 'section', 'taxonomy', 'term', 'RSS', 'sitemap', 'robotsTXT', '404'],
};
const AS_SEGMENT = { segments: { edited: { includes: [{ path: `/${EDITED_PAGE}` }] } } };
/** Before it had segments, Hugo could be told to render no page but one. */
const AS_CASCADE = { cascade: { _build: { render: 'link' } } };
const ALWAYS_RENDERED = `---\ntitle: Match 0\n_build: { render: always }\n---\n${WRITE_UP}`;

export async function hugo(setting: Setting): Promise<Figures> {
  const program = programOrSkip('hugo');
  if (!program) return {};
  console.log((await outputOf(program, ['version'])).trim());
  const hasSegments = (await outputOf(program, ['--help'])).includes('--renderSegments');
  const build = ['--config', 'all.json'];
  const one = ['--config', 'one.json', ...(hasSegments ? ['--renderSegments', 'edited'] : [])];
  const generator: Generator = {
    name: 'Hugo',
    program,
    files: (around) => ({
      'all.json': JSON.stringify(HUGO_SETTINGS),
      'one.json': JSON.stringify({ ...HUGO_SETTINGS, ...(hasSegments ? AS_SEGMENT : AS_CASCADE) }),
      'layouts/_default/single.html': around('{{ .Title }}', '{{ .Content }}'),
      ...(!hasSegments && { [`content/${EDITED_PAGE}.md`]: ALWAYS_RENDERED }),
    }),
    build,
    rebuilds: { 'one named page': one },
  };
  return { hugo: await timeGenerator(generator, setting) };
}

export async function eleventy(setting: Setting): Promise<Figures> {
  const script = scriptOrSkip('eleventy');
  if (!script) return {};
  console.log(`Eleventy ${(await outputOf(process.execPath, [script, '--version'])).trim()}`);
  const settings = { dir: { input: 'content', output: 'public' }, markdownTemplateEngine: false };
  const build = [script, '--quiet'];
  const generator: Generator = {
    name: 'Eleventy',
    program: process.execPath,
    files: (around) => ({
      'eleventy.config.mjs': `export const config = ${JSON.stringify(settings)};\nexport default () => {};`,
      'content/_data/layout.json': '"page.njk"',
      'content/_includes/page.njk': around('{{ title }}', '{{ content | safe }}'),
    }),
    build,
    // Eleventy 3.1 crashes on --incremental=FILE, which leaves it the full build.
    rebuilds: {},
  };
  return { eleventy: await timeGenerator(generator, setting) };
}
