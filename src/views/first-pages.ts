import { ARTICLE } from './articles/article.ts';
import type { Page } from './route.ts';
import { RELEASE_NOTE, ROUTES } from './routes.ts';
import { PREVIEW } from './preview/preview.ts';
import { MATCH_LIST } from './tournaments/match-list.ts';
import { tournamentOf } from '../squash/archive.ts';
import type { Site } from './site.ts';
import { TODAY } from './day/today.ts';
import { FLAG } from './flags/flags.ts';
import { HOME, HOME_ALIAS } from './home/home.ts';
import { ADMIN } from './shell/bare-pages.ts';
import { CATALOGUE } from './shell/catalogue.ts';

/* The pages that go out ahead of the rest. */

/** The pages that the owner looks at after saving these matches. */
export function ownPagesOf({ archive }: Site, matchIds: number[]): Page[] {
  return matchIds
    .flatMap((id) => archive.matches.get(id) ?? [])
    .flatMap((match) => [PREVIEW.pageOf(match), MATCH_LIST.pageOf(tournamentOf(archive, match))]);
}

/** More pages of a kind than this are an archive, which can follow the front of the site. */
const FEW_PAGES = 100;

/** What a visitor or the owner meets first: the home page, the admin and the current tournament. */
export function openingPages(site: Site): Page[] {
  const { archive, settings } = site;
  const currentId = settings.current_tourn_id ?? [...archive.tournaments.keys()].at(-1) ?? 0;
  const ids = archive.matchesIn(currentId).map(({ id }) => id);
  const front = [HOME, HOME_ALIAS, TODAY, CATALOGUE, ADMIN, FLAG];
  return [...front.flatMap((route) => route.pages(site)), ...ownPagesOf(site, ids)];
}

/** The kinds of page that are few, such as the lists that the footer links to. */
export function sectionPages(site: Site): Page[] {
  return ROUTES.filter((route) => route !== RELEASE_NOTE)
    .map((route) => route.pages(site))
    .filter(({ length }) => length <= FEW_PAGES)
    .flat();
}

/** The page that the owner looks at after saving each of these articles. */
export function pagesOfArticles({ articles }: Site, ids: number[]): Page[] {
  return articles.filter(({ id }) => ids.includes(id)).map(ARTICLE.pageOf);
}
