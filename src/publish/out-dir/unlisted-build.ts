import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { folderStorage } from '../../storage/folder.ts';

/** Where builds put files before they kept a list of them. New routes do not belong here. */
const SHAPES = [
  '{index.html,404.html,favicon.svg,robots.txt,_headers,_redirects}',
  '{catalogue.json,release.json,feed.xml,daily.xml,sitemap.xml,sitemap-*.xml}',
  '{about,admin,articles,compare,debug,home,players,ratings,record,search,today,tournaments}/index.html',
  '{day/*,players/*,articles/*/*,matches/*/*,preview/*/*/*/*}/index.html',
  '{compare/players,compare/players/*,search/records,search/words/*,outcomes/*,links/*/*}.json',
  '{_astro/*,calendars/*.ics,cards/*.png,flags/*.webp}',
  'assets/img/{profile-male,profile-female,placeholder}.svg',
  'assets/img/{players/*.png,tournaments/*.jpg,sized/*}',
];
const MOVING_IN_MS = 1_000;

/**
 * The files of a build that left no list. Such a build emptied the folder and then moved in,
 * so a file is its own only if it has a page's address and was there by then.
 */
export async function filesOfUnlistedBuild(folder: string): Promise<string[]> {
  const signs = ['index.html', 'release.json'].map((name) => join(folder, name));
  if (!signs.every((path) => existsSync(path))) return [];
  const changedAt = (path: string): number => statSync(path).ctimeMs;
  const builtAt = Math.min(...signs.map(changedAt)) + MOVING_IN_MS;
  return (await folderStorage(folder).list()).filter((file) => {
    const path = join(folder, file);
    if (!SHAPES.some((shape) => posix.matchesGlob(file, shape))) return false;
    if (!statSync(path, { throwIfNoEntry: false })?.isFile() || changedAt(path) > builtAt)
      return false;
    // Copying a folder resets its times, but every page names its styles.
    return !file.endsWith('.html') || readFileSync(path, 'utf8').includes('/_astro/');
  });
}
