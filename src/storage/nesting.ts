import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { bucketAt } from './address.ts';

const MOST_LINKS = 40;

/** Follows every link, even one to a folder that is not made yet. */
function realPathOf(path: string, links = 0): string {
  if (existsSync(path)) return realpathSync.native(path);
  if (dirname(path) === path) return path;
  const parent = realPathOf(dirname(path), links);
  const here = join(parent, basename(path));
  const isLink = existsSync(parent) && isSymbolicLink(here);
  return isLink && links < MOST_LINKS
    ? realPathOf(resolve(parent, readlinkSync(here)), links + 1)
    : here;
}

function isSymbolicLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Each way to spell a place, so that what lies inside it starts with one of them. */
function spellingsOf(address: string): string[] {
  const place = bucketAt(address);
  if (place) return [`s3://${place.bucket.toLowerCase()}${place.prefix}/`];
  // A web server follows a link out of its folder, so the path as written counts too.
  return [resolve(address), realPathOf(resolve(address))].map((path) => join(path, sep));
}

export function isWithin(inner: string, outer: string): boolean {
  const starts = spellingsOf(outer);
  return spellingsOf(inner).some((path) => starts.some((start) => path.startsWith(start)));
}
