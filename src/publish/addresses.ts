import { PATHS } from '../api/paths.ts';
import type { FileHashes } from './file-hashes.ts';

/** The start of an address that the id alone decides, such as `/preview/12`. */
const BY_ID = /^\/(?:preview|matches)\/\d+(?=\/|$)/;
const ADMIN_FILE = `${PATHS.admin}/index.html`;
const NOT_A_PAGE = /^\/(?:api|_astro|assets)(?:\/|$)|\.[a-z0-9]+$/i;

export type Destination =
  | { kind: 'file'; file: string; hash: string }
  | { kind: 'moved'; path: string }
  | { kind: 'home' }
  | { kind: 'missing' };

/** A reader who asked for a page is taken home; a program that asked for a file is told no. */
export function unknownPath(path: string): Destination {
  return { kind: NOT_A_PAGE.test(path) ? 'missing' : 'home' };
}

/** Says what each path means in a release. Only a file in the manifest is ever read from disk. */
export function addressBook(files: FileHashes): (path: string) => Destination {
  const hashes = new Map(Object.entries(files));
  const pagesById = new Map<string, string>();
  for (const file of hashes.keys()) {
    const id = BY_ID.exec(file)?.[0];
    if (id && file.endsWith('/index.html')) pagesById.set(id, file.replace(/\/index\.html$/, ''));
  }

  return (path) => {
    for (const file of [`${path.replace(/\/$/, '')}/index.html`, path]) {
      const hash = hashes.get(file);
      if (hash) return { kind: 'file', file, hash };
    }
    const adminHash = path.startsWith(`${PATHS.admin}/`) && hashes.get(ADMIN_FILE);
    if (adminHash) return { kind: 'file', file: ADMIN_FILE, hash: adminHash };
    const id = BY_ID.exec(path)?.[0];
    const today = id && pagesById.get(id);
    if (today) return { kind: 'moved', path: today };
    return unknownPath(path);
  };
}

/** The site's sub-path without its last slash: empty for a site at the root of its host. */
export function basePathOf(siteUrl: string): string {
  return new URL(siteUrl).pathname.replace(/\/$/, '');
}

/** The path within the site, or undefined if it lies outside the site's sub-path. */
export function withinBase(base: string, path: string): string | undefined {
  if (path === base) return '/';
  return path.startsWith(`${base}/`) ? path.slice(base.length) : undefined;
}
