import { DateTime } from 'luxon';
import { articlePath } from '../../site/page-urls.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { longDay } from '../dates.ts';
import { excerptOf } from '../markdown.ts';
import { articlePicture, type PictureView } from '../pictures/pictures.ts';
import type { Site } from '../site.ts';
import { articlesAbout } from './find.ts';
import { publishedDay, type Article } from './published.ts';

export const TELLS_RESULTS = 'Tells results';
/** What a list says in place of a headline that waits behind the switch. */
export const WITHHELD_HEADLINE = 'An article on the latest play';

/** How long a tournament with no first day is taken to last. */
const LONGEST_EVENT = { days: 14 };

/** Whether a fresh tournament is the one named, or had begun somewhere on earth by that moment. */
const followsFreshPlay = derive((site: Site, at: string, tournamentId: number | null): boolean =>
  Object.keys(site.venueDays).some((id) => {
    const tournament = site.archive.tournaments.get(Number(id));
    if (!tournament) return false;
    const { startDate, endDate } = tournament;
    const start = DateTime.fromISO(startDate ?? endDate, { zone: 'UTC+14' });
    const begun = startDate ? start : start.minus(LONGEST_EVENT);
    return tournament.id === tournamentId || begun.toMillis() <= Date.parse(at);
  }),
);

export function tellsFreshResults(site: Site, article: Article): boolean {
  return article.tells_results && followsFreshPlay(site, article.published_at, article.tourn_id);
}

/** What a list or a search shows of an article. */
export interface TeaserView {
  id: number;
  path: string;
  title: string;
  /** Its tournament's name. */
  kicker: string | null;
  /** The standfirst, or else the opening words. */
  summary: string | null;
  picture: PictureView | null;
  byline: string | null;
  publishedAt: string;
  day: string;
  /** Fresh ones: its headline, summary and picture then wait behind the switch. */
  tellsResults: boolean;
}

export function teaserOf(site: Site, article: Article): TeaserView {
  const { archive, settings } = site;
  const { id, title, published_at: publishedAt } = article;
  return {
    id,
    path: articlePath(article),
    title,
    kicker: archive.tournaments.get(article.tourn_id ?? 0)?.name ?? null,
    summary: article.standfirst ?? excerptOf(article.body),
    picture: articlePicture(article),
    byline: article.byline ?? (settings.byline || null),
    publishedAt,
    day: longDay(publishedDay(article)),
    tellsResults: tellsFreshResults(site, article),
  };
}

/** Newest first. */
export function teasersOfTournament(site: Site, tournamentId: number): TeaserView[] {
  return articlesAbout(site, tournamentId).map((article) => teaserOf(site, article));
}
