import { articlePath } from '../../site/page-urls.ts';
import { longDay } from '../dates.ts';
import { excerptOf } from '../markdown.ts';
import { articlePicture, type PictureView } from '../pictures/pictures.ts';
import type { Site } from '../site.ts';
import { articlesAbout } from './find.ts';
import type { Article } from './published.ts';

export const TELLS_RESULTS = 'Tells results';

/** All that a list, a feed or a search may show of an article. */
export interface TeaserView {
  id: number;
  path: string;
  title: string;
  /** Its tournament's name. */
  kicker: string | null;
  /** The standfirst, or else the opening words. Null if it tells results, as is the picture. */
  summary: string | null;
  picture: PictureView | null;
  byline: string | null;
  publishedAt: string;
  day: string;
  tellsResults: boolean;
}

export function teaserOf({ archive, settings }: Site, article: Article): TeaserView {
  const { id, title, tells_results: tellsResults, published_at: publishedAt } = article;
  return {
    id,
    path: articlePath(article),
    title,
    kicker: archive.tournaments.get(article.tourn_id ?? 0)?.name ?? null,
    summary: tellsResults ? null : (article.standfirst ?? excerptOf(article.body)),
    picture: tellsResults ? null : articlePicture(article),
    byline: article.byline ?? (settings.byline || null),
    publishedAt,
    day: longDay(publishedAt),
    tellsResults,
  };
}

/** Newest first. */
export function teasersOfTournament(site: Site, tournamentId: number): TeaserView[] {
  return articlesAbout(site, tournamentId).map((article) => teaserOf(site, article));
}
