import assert from 'node:assert/strict';

const OWN_LINK = /\s(?:href|src)="(\/(?!\/|api\/|s\/)[^"#]*)/g;

/** A page's text, or '' for another kind of file; undefined if it is missing or leads home. */
export async function visit(url: string, path: string): Promise<string | undefined> {
  const response = await fetch(url + path);
  const text = await response.text();
  assert(response.status < 500, `${path} answered ${response.status}.`);
  if (!response.ok || (response.redirected && response.url === `${url}/`)) return undefined;
  if (!response.headers.get('content-type')?.startsWith('text/html')) return '';
  assert.match(text, /^<!doctype html>.*<\/html>/is, `${path} is not whole.`);
  return text;
}

/** A new release may remove a link's target, but then it changes the linking page too. */
async function expectLinkWithdrawn(url: string, from: string, link: string): Promise<void> {
  const isLinked = async (): Promise<boolean> =>
    (await visit(url, from))?.includes(`"${link}`) ?? false;
  const isBroken =
    (await isLinked()) && (await visit(url, link)) === undefined && (await isLinked());
  assert(!isBroken, `${from} links to ${link}, which is not there.`);
}

/** Follows every link from the home page, and tells of each whole page. */
export async function crawl(url: string, onPage: () => void): Promise<void> {
  const linkedFrom = new Map([['/', '/']]);
  for (const [path, from] of linkedFrom) {
    const page = await visit(url, path);
    assert(page || path !== '/', 'The home page is missing.');
    if (page === undefined) await expectLinkWithdrawn(url, from, path);
    if (!page) continue;
    onPage();
    for (const [, link = '/'] of page.matchAll(OWN_LINK)) {
      if (!linkedFrom.has(link)) linkedFrom.set(link, path);
    }
  }
}
