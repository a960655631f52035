import { PATHS } from '../../site/paths.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { manyPages, onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { publishedDay, type Article } from './published.ts';
import { teaserOf, type TeaserView } from './teaser.ts';

/** Older ones are listed by headline alone, which keeps the page light as the years pass. */
const TEASERS = 20;

/** With more than this, each year has a page. */
const LISTED = 60;

export interface YearLink {
  year: string;
  path: string;
}

export interface ArticlesView {
  head: PageHead;
  newest: TeaserView[];
  earlier: TeaserView[];
  /** Empty while all the articles fit this page. */
  years: YearLink[];
}

interface YearView {
  head: PageHead;
  year: string;
  years: YearLink[];
  teasers: TeaserView[];
}

const yearPath = (year: string): string => `${PATHS.articles}/from-${year}`;

const byYear = derive(({ articles }: Site) =>
  Map.groupBy(articles.length > LISTED ? articles : [], (each) => publishedDay(each).slice(0, 4)),
);
const articlesOf = derive((site: Site, year: string) => byYear(site).get(year));
const yearsOf = derive((site: Site): YearLink[] =>
  [...byYear(site).keys()].map((year) => ({ year, path: yearPath(year) })),
);

const headlineOf = (site: Site, article: Article): TeaserView =>
  teaserOf(site, { ...article, standfirst: '', picture: null });

export function articlesView(site: Site): ArticlesView {
  return {
    head: pageHead(site, {
      title: 'Articles',
      description: 'Draw previews, round-ups and other writing on professional squash.',
      path: PATHS.articles,
    }),
    newest: site.articles.slice(0, TEASERS).map((article) => teaserOf(site, article)),
    earlier: site.articles.slice(TEASERS, LISTED).map((article) => headlineOf(site, article)),
    years: yearsOf(site),
  };
}

function yearView(site: Site, year: string): YearView | null {
  const articles = articlesOf(site, year);
  if (!articles) return null;
  return {
    head: pageHead(site, {
      title: `Articles of ${year}`,
      description: `Writing on professional squash from ${year}.`,
      path: yearPath(year),
    }),
    year,
    years: yearsOf(site),
    teasers: articles.map((article) => headlineOf(site, article)),
  };
}

export const ARTICLES_OF_YEAR = manyPages({
  pattern: '/articles/from-[year]',
  items: (site) => yearsOf(site).toReversed(),
  address: ({ path }) => path,
  view: (site, { year = '' }) => yearView(site, year),
  sitemap: 1,
});

export const ARTICLES = onePage(PATHS.articles, articlesView, { sitemap: 1 });
