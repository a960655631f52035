import { expect, test } from 'vitest';
import { pageInReply, pageQuery, readAddress } from '../../../src/server/wiki/page.ts';
import { mayFetch, mayRedirect } from '../../../src/server/wiki/hosts.ts';

/* Pure functions: nothing here is fetched. */

const OWN = 'http://wiki.example:8080/w';

test.each([
  ['https://en.wikipedia.org/wiki/A', true],
  ['https://www.wikidata.org/w/api.php', true],
  ['https://upload.wikimedia.org/a.jpg', true],
  ['http://wiki.example:8080/images/a.jpg', true],
  ['http://en.wikipedia.org/wiki/A', false],
  ['https://en.wikipedia.org:8443/wiki/A', false],
  ['https://en.wikipedia.org.example/wiki/A', false],
  ['https://notwikipedia.org/wiki/A', false],
  ['https://en.wikipedia.org@other.example/', false],
  ['https://me:secret@en.wikipedia.org/', false],
  ['http://wiki.example:8081/w', false],
])('%s may be fetched: %s', (address, isAllowed) => {
  expect(mayFetch(new URL(address), OWN)).toBe(isAllowed);
});

test.each([
  ['https://commons.wikimedia.org/a', 'https://upload.wikimedia.org/a', true],
  ['https://en.wikipedia.org/a', 'http://en.wikipedia.org/a', false],
  ['https://en.wikipedia.org/a', OWN, false],
  [OWN, 'https://en.wikipedia.org/a', false],
])('%s may redirect to %s: %s', (from, to, isAllowed) => {
  expect(mayRedirect(new URL(from), new URL(to))).toBe(isAllowed);
});

test.each([
  ['https://en.wikipedia.org/wiki/Quay_Open_%E2%80%93_Women#Draw', 'titles', 'Quay_Open_–_Women'],
  [' en.m.wikipedia.org/wiki/Quay/2030 ', 'titles', 'Quay/2030'],
  ['http://en.wikipedia.org/w/index.php?title=Quay&action=edit', 'titles', 'Quay'],
  ['https://en.wikipedia.org/w/index.php?title=Quay&oldid=7', 'revids', '7'],
])('%s is asked for by its %s', (address, name, value) => {
  const query = pageQuery(readAddress(address), undefined);
  expect(query.origin + query.pathname).toBe('https://en.wikipedia.org/w/api.php');
  expect(query.searchParams.get(name)).toBe(value);
});

test.each([
  ['Quay Open', 'not an article'],
  ['https://en.wikipedia.org/', 'not an article'],
  ['https://en.wikipedia.org/wiki/100%', 'not an article'],
  ['https://other.example/wiki/Quay', 'Nothing is fetched from https://other.example'],
])('%s is refused', (address, words) => {
  expect(() => pageQuery(readAddress(address), OWN)).toThrow(words);
});

test('an address elsewhere in a reply is not believed', () => {
  const asked = new URL('https://en.wikipedia.org/wiki/Quay');
  const revisions = [{ slots: { main: { content: 'Text' } } }];
  const page = { title: 'Quay', canonicalurl: 'javascript:1', revisions };
  expect(pageInReply({ query: { pages: [page] } }, asked)).toEqual({
    title: 'Quay',
    url: asked.href,
    revision: null,
    wikitext: 'Text',
  });
});
