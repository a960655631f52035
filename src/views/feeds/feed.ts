import { amendmentKey } from '../../api/records/amendment.ts';
import { articlePath, matchPath } from '../../site/page-urls.ts';
import { PATHS } from '../../site/paths.ts';
import { tournamentOf } from '../../squash/archive.ts';
import type { Match } from '../../squash/model.ts';
import type { Article } from '../articles/published.ts';
import { tellsFreshResults } from '../articles/teaser.ts';
import { excerptOf } from '../markdown.ts';
import { matchupOf, stageOf } from '../matches/match-row.ts';
import { newestWritten, openingOf } from '../matches/written.ts';
import { onePage } from '../route.ts';
import type { Site } from '../site.ts';
import { renderWriting } from '../writing/render-writing.ts';
import { absoluteUrl, idBaseOf } from './addresses.ts';
import { authorOf, feedsChanged, latestOf, type FeedItem, type FeedView } from './atom.ts';
import { escaped } from './safe-text.ts';

const FEED_ITEMS = 50;
const TELLS_RESULTS = 'This article tells results.';

function previewItem(site: Site, match: Match): FeedItem {
  const { archive, amendments } = site;
  const { id, headline, standfirst, writeUp, writtenAt, when } = match;
  const billing = `${matchupOf(archive, match)}: ${stageOf(archive, match)}, ${tournamentOf(archive, match).name}`;
  const published = writtenAt ?? when.day;
  return {
    id: `/preview/${id}`,
    title: headline || billing,
    path: matchPath(match),
    published,
    updated: latestOf(published, amendments[amendmentKey('write-up', id)]?.at),
    summary: openingOf(match),
    html:
      (headline && `<p><strong>${escaped(billing)}</strong></p>`) +
      (standfirst && `<p><strong>${escaped(standfirst)}</strong></p>`) +
      renderWriting(site, writeUp, { isPlain: true }),
  };
}

/** A feed has no switch, so an article that tells fresh results is only linked to. */
function articleItem(site: Site, article: Article): FeedItem {
  const { id, title, standfirst, body, published_at: published, updated_at } = article;
  const path = articlePath(article);
  const words = tellsFreshResults(site, article)
    ? {
        summary: TELLS_RESULTS,
        html: `<p>${TELLS_RESULTS} <a href="${escaped(absoluteUrl(path))}">Read it on the site</a>.</p>`,
      }
    : {
        summary: standfirst ?? excerptOf(body),
        html:
          (standfirst ? `<p><strong>${escaped(standfirst)}</strong></p>` : '') +
          renderWriting(site, body, { isPlain: true }),
      };
  const updated = latestOf(published, updated_at);
  return { id: `${PATHS.articles}/${id}`, title, path, published, updated, ...words };
}

export function feedView(site: Site): FeedView {
  const entries = [
    ...site.articles.slice(0, FEED_ITEMS).map((article) => articleItem(site, article)),
    ...newestWritten(site.archive, FEED_ITEMS).map((match) => previewItem(site, match)),
  ];
  return {
    idBase: idBaseOf(site.settings),
    path: PATHS.feed,
    title: site.settings.name,
    author: authorOf(site),
    changed: feedsChanged(site),
    entries: entries
      .sort((a, b) => Date.parse(b.published) - Date.parse(a.published))
      .slice(0, FEED_ITEMS),
  };
}

export const FEED = onePage(PATHS.feed, feedView);
