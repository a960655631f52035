import { dayPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import type { Site } from '../site.ts';
import { isLaterDay } from '../spoilers/index.ts';

export interface DayLink {
  url: string;
  /** Whether the day's pairings may tell today's results, so that the link must warn. */
  isLater: boolean;
}

export function dayLink(site: Site, day: string): DayLink {
  return { url: href(dayPath(day)), isLater: isLaterDay(site, day) };
}
