import { afterEach, expect, test, vi } from 'vitest';
import { findFormer, keysAskedBy } from '../../../src/site/former-paths.ts';
import { formerLookups } from '../../../src/views/host/former-addresses.ts';
import { FORWARDING_PAGE } from '../../../src/views/host/forwarding-pages.ts';
import { HOST_RULES } from '../../../src/views/host/host-rules.ts';
import { toSite } from '../../../src/views/site.ts';
import { snapshotOf } from '../../support/archive.ts';

afterEach(() => vi.unstubAllEnvs());

function siteWith(...paths: string[][]) {
  const articles = paths.map((former_paths, at) => ({
    id: at + 1,
    title: 'Notes',
    published_at: '2019-05-01T10:00:00.000Z',
    former_paths,
  }));
  const site = toSite({ ...snapshotOf([]), articles });
  return {
    rules: HOST_RULES.view(site, { rules: '_redirects' })!,
    files: FORWARDING_PAGE.addresses(site),
    find: (asked: string) =>
      findFormer(keysAskedBy(asked), async (file) => formerLookups(site).get(file)),
  };
}

test('an old address is found however a browser spells it', async () => {
  const { find } = siteWith(['/2019/café/', '/?p=12', '/notes.html']);
  const same = ['/2019/caf%C3%A9', '/2019/Cafe%CC%81/index.html', '/2019/caf%c3%a9/?utm_x=1&p=3'];
  for (const asked of [...same, '/index.php?utm_x=1&p=12', '/notes.html'])
    expect(await find(asked), asked).toBe('/articles/1/notes');
  for (const asked of ['/2019', '/?p=1', '/notes', '/', 'constructor'])
    expect(await find(asked), asked).toBeUndefined();
});

test('no path becomes syntax in a rule, or a file that a host would misread', async () => {
  const odd = ['/a b/*', '/:splat', '/a.html/b', '/feed.xml.gz', '/x/404.html', '/CNAME', '/a.'];
  const { rules, files, find } = siteWith([...odd, `/${'é'.repeat(200)}`, '/a/', '/a.html']);
  expect(files.sort()).toEqual(['/a.html', '/a/index.html']);
  expect(rules).toContain('/a%20b/%2A /articles/1/notes 301');
  for (const rule of rules) expect(rule).toMatch(/^\/[^\s*:]{1,900} \/\S* 30[12]$/);
  for (const path of odd) expect(await find(encodeURI(path))).toBe('/articles/1/notes');
});

test('with 2,000 posts the rules keep to the limit, and every post has a forwarding page', () => {
  vi.stubEnv('API_URL', 'https://api.example.org');
  const { rules, files } = siteWith(...Array.from({ length: 2000 }, (_, at) => [`/post-${at}/`]));
  expect(rules.findIndex((rule) => rule.includes('*'))).toBe(2000);
  expect(rules).toContain('/post-1999/ /articles/2000/notes 301');
  expect(rules).toContain('/rss/ /feed.xml 301');
  expect(files).toHaveLength(2000);
});

test('under a sub-path, a path may name it or not, but never takes a page of ours', () => {
  vi.stubEnv('BASE_URL', '/blog/');
  const { rules, files } = siteWith(['/blog/one/', '/two', '/blog/about']);
  expect(files.sort()).toEqual(['/one/index.html', '/two/index.html']);
  for (const from of ['/blog/one/', '/blog/one', '/blog/two', '/blog/two/'])
    expect(rules).toContain(`${from} /blog/articles/1/notes 301`);
});
