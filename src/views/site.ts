import type { Amendments } from '../api/records/amendment.ts';
import type { LogoRecord, SiteRecord } from '../api/records/site.ts';
import type { Snapshot, VenueDays } from '../api/records/snapshot.ts';
import { advanceArchive, toArchive } from '../api/to-model.ts';
import { picturesIn, textsIn } from '../api/writing/marks.ts';
import type { Archive } from '../squash/archive.ts';
import { dictionary, mergeInto, replaceIn } from '../squash/reactive/dictionary.ts';
import { withDetails } from '../squash/reactive/tracked-record.ts';
import { advanceArticles, type Article } from './articles/published.ts';
import type { SportsEvent } from './feeds/event-schema.ts';

/** All that a view may read. It changes in place, and every read of it is recorded. */
export interface Site {
  revision: number;
  settings: SiteRecord;
  archive: Archive;
  /** Those that are published, newest first. */
  articles: readonly Article[];
  /** How many picks once counted in matches that are no longer published. */
  withdrawnPicks: number;
  /** Read through `spoilers.ts`. */
  venueDays: VenueDays;
  /** Named in a text but not stored, as after an import from another archive. Pages leave them out. */
  missingPictures: readonly string[];
  amendments: Amendments;
}

const nextSite = withDetails<Site>(['revision', 'articles', 'withdrawnPicks', 'missingPictures']);

export function toSite(snapshot: Snapshot): Site {
  return nextSite({
    revision: snapshot.revision,
    settings: dictionary(snapshot.site),
    archive: toArchive(snapshot),
    articles: advanceArticles([], snapshot),
    withdrawnPicks: snapshot.withdrawn_picks,
    missingPictures: snapshot.missing_pictures ?? [],
    venueDays: dictionary(snapshot.venue_days ?? {}),
    amendments: dictionary(snapshot.amendments ?? {}),
  });
}

/** Brings a site up to date, in place, by the reply to `?since=`. */
export function advanceSite(site: Site, changes: Snapshot): Site {
  const isWhole = changes.since === null;
  const checked = textsIn(changes).flatMap(picturesIn);
  const stillMissing = site.missingPictures.filter((each) => !isWhole && !checked.includes(each));
  advanceArchive(site.archive, changes);
  replaceIn(site.settings, changes.site);
  replaceIn(site.venueDays, changes.venue_days ?? {});
  (isWhole ? replaceIn : mergeInto)(site.amendments, changes.amendments ?? {});
  const next = {
    ...site,
    revision: changes.revision,
    articles: advanceArticles(site.articles, changes),
    withdrawnPicks: changes.withdrawn_picks,
    missingPictures: [...stillMissing, ...(changes.missing_pictures ?? [])],
  };
  return nextSite(next, site);
}

export interface Identity {
  siteName: string;
  logo?: LogoRecord | undefined;
}

/** What every page hands to the shell. */
export interface PageHead extends Identity {
  title: string;
  description: string;
  /** The page's own path, without the site's sub-path. */
  path: string;
  /** Unless it is the default. */
  accent?: string;
  /** The tournament that the page belongs to, which the menu highlights. */
  tournamentId?: number;
  /** That tournament's year, shown on the rail, where it opens the list of years. */
  year?: number;
  /** The name of its share card, if it has one of its own. */
  card?: string;
  event?: SportsEvent | undefined;
}

export function pageHead(site: Site, page: Omit<PageHead, 'siteName'>): PageHead {
  const { name: siteName, logo, accent } = site.settings;
  return {
    ...page,
    title: `${page.title} | ${siteName}`,
    siteName,
    ...(logo && { logo }),
    ...(accent && { accent }),
  };
}
