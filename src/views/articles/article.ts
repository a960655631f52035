import type { SignupForm } from '../../api/records/signup-form.ts';
import { articlePath, tournamentPath } from '../../site/page-urls.ts';
import { SIZED_PICTURES, sizedPictureFile, PICTURE_SHAPES } from '../../site/picture-paths.ts';
import { cardOfArticle } from '../cards/card-names.ts';
import { longDay, yearOf } from '../dates.ts';
import { absoluteUrl } from '../feeds/addresses.ts';
import { articlePicture, type PictureView } from '../pictures/pictures.ts';
import { manyPages } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { renderWriting } from '../writing/render-writing.ts';
import { articleOf } from './find.ts';
import type { Article } from './published.ts';
import { teaserOf, type TeaserView } from './teaser.ts';

const FURTHER_READING = 3;

/** schema.org's description of an article. It tells no more than a feed does. */
export interface ArticleData {
  '@type': 'Article';
  headline: string;
  description?: string;
  image?: { '@type': 'ImageObject'; url: string; creditText?: string };
  datePublished: string;
  dateModified: string;
  author: { '@type': 'Person' | 'Organization'; name: string };
}

export interface ArticleView {
  head: PageHead;
  data: ArticleData;
  teaser: TeaserView;
  tournamentPath: string | null;
  standfirst: string | null;
  /** Where it was changed on a later day than it went out. */
  updated: { at: string; day: string } | null;
  picture: PictureView | null;
  html: string;
  /** Whether a card in the text, or further reading, keeps something behind the switch. */
  hasSwitch: boolean;
  further: TeaserView[];
  signupForm: SignupForm | undefined;
}

function articleData(site: Site, article: Article, teaser: TeaserView): ArticleData {
  const { byline, tellsResults } = teaser;
  const summary = !tellsResults && teaser.summary;
  const picture = !tellsResults && teaser.picture && article.picture;
  const file = picture && sizedPictureFile(picture, PICTURE_SHAPES.article.width);
  return {
    '@type': 'Article',
    headline: article.title,
    ...(summary && { description: summary }),
    ...(file && {
      image: {
        '@type': 'ImageObject',
        url: absoluteUrl(SIZED_PICTURES + file),
        ...(article.picture_credit && { creditText: article.picture_credit }),
      },
    }),
    datePublished: article.published_at,
    dateModified: article.updated_at,
    author: { '@type': byline ? 'Person' : 'Organization', name: byline ?? site.settings.name },
  };
}

/** Only earlier ones, its own tournament's first, so that a new article changes no old page. */
function furtherReading({ articles }: Site, article: Article): Article[] {
  const earlier = articles.slice(articles.indexOf(article) + 1);
  const related = earlier.filter(({ tourn_id }) => tourn_id && tourn_id === article.tourn_id);
  return [...new Set([...related, ...earlier.slice(0, FURTHER_READING)])].slice(0, FURTHER_READING);
}

export function articleView(site: Site, id: number): ArticleView | null {
  const article = articleOf(site, id);
  if (!article) return null;
  const teaser = teaserOf(site, article);
  const tournament = site.archive.tournaments.get(article.tourn_id ?? 0);
  const html = renderWriting(site, article.body, { topHeading: 2 });
  const further = furtherReading(site, article).map((each) => teaserOf(site, each));
  const updatedDay = longDay(article.updated_at);
  const isUpdated = updatedDay !== teaser.day && updatedDay !== longDay(article.published_at);
  return {
    head: pageHead(site, {
      title: article.title,
      description: teaser.tellsResults ? 'This article tells results.' : (teaser.summary ?? ''),
      path: teaser.path,
      card: cardOfArticle(article),
      ...(tournament && { tournamentId: tournament.id, year: yearOf(tournament) }),
    }),
    data: articleData(site, article, teaser),
    teaser,
    tournamentPath: tournament ? tournamentPath(tournament) : null,
    standfirst: article.standfirst,
    updated: isUpdated ? { at: article.updated_at, day: updatedDay } : null,
    picture: articlePicture(article),
    html,
    hasSwitch:
      further.some(({ tellsResults }) => tellsResults) ||
      /<[^<>]+ class="(?:[^"]* )?result[ "]/.test(html),
    further,
    signupForm: site.settings.signup_form,
  };
}

export const ARTICLE = manyPages({
  pattern: '/articles/[id]/[slug]',
  items: (site) => site.articles.toReversed(),
  address: articlePath,
  view: (site, { id }) => articleView(site, Number(id)),
  sitemap: 2,
});
