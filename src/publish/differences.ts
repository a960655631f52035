import type { PublishStatus } from '../api/records/publishing.ts';
import { addressOfFile } from '../views/route.ts';

const MOST_NAMED = 50;
const MOST_IN_NOTES = 5;

/** Where the live site was not what the same data gave afresh. */
export type Differences = NonNullable<PublishStatus['differed']>;

export function differencesIn(files: string[]): Differences | undefined {
  const pages = files.map(addressOfFile).sort();
  return pages.length > 0 ? { count: pages.length, pages: pages.slice(0, MOST_NAMED) } : undefined;
}

/** For the release that put them right, which outlasts a restart. */
export function notesOn({ count, pages }: Differences): string[] {
  const named = pages.slice(0, MOST_IN_NOTES).join(', ') + (count > MOST_IN_NOTES ? ', …' : '');
  return [`The check corrected ${count === 1 ? 'one page' : `${count} pages`}: ${named}`];
}
