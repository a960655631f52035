import { globSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { sharedMarkup } from '../../../src/views/shell/shared-markup.ts';

afterEach(() => vi.unstubAllEnvs());

const island = (prefix: string) => `<astro-island uid="a" prefix="${prefix}"></astro-island>`;

test('markup is rendered once for each set of inputs', async () => {
  vi.stubEnv('DEV', false);
  const render = vi.fn(async () => `<p>${render.mock.calls.length}</p>`);
  expect(await sharedMarkup('rail', { year: 2030 }, render)).toBe('<p>1</p>');
  expect(await sharedMarkup('rail', { year: 2031 }, render)).toBe('<p>2</p>');
  expect(await sharedMarkup('footer', { year: 2030 }, render)).toBe('<p>3</p>');
  expect(sharedMarkup('rail', { year: 2030 }, render)).toBe('<p>1</p>');
});

test.each([
  `<style>a{}</style><script>a<b\n</script><script>c</script>${island('r0')}`,
  `<script>a</script>${island('r1')}`,
  island('r2'),
])('an island is the same wherever it came in its page: %j', async (html) => {
  expect(await sharedMarkup('menu', { html }, async () => html)).toBe(island('menu'));
});

test('every island stands in a Once, or its page would depend on which was rendered first', () => {
  const bare = globSync('src/**/*.astro').filter((file) =>
    / client:/.test(
      readFileSync(file, 'utf8').replace(/<Once [^>]*>\s*\{\(\) => .*?<\/Once>/gs, ''),
    ),
  );
  // The shell wraps the whole rail.
  expect(bare).toEqual(['src/components/shell/Rail.astro']);
});
