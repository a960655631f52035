import type { Snapshot } from '../api/records/snapshot.ts';
import { isLive } from '../api/writing/marks.ts';
import { isRunning } from '../squash/draws/bracket/running.ts';
import { DRAW_NAMES, type Match, type Tournament } from '../squash/model.ts';
import { ARTICLE } from './articles/article.ts';
import type { Page } from './route.ts';
import { RELEASE_NOTE, ROUTES } from './routes.ts';
import { PREVIEW } from './preview/preview.ts';
import { MATCH_LIST } from './tournaments/match-list.ts';
import { tournamentOf } from '../squash/archive.ts';
import type { Site } from './site.ts';
import { reachesOtherFiles } from './writing/texts.ts';
import { TODAY } from './day/today.ts';
import { FLAG } from './flags/flags.ts';
import { HOME, HOME_ALIAS } from './home/home.ts';
import { ADMIN } from './shell/bare-pages.ts';
import { CATALOGUE } from './shell/catalogue.ts';

export function allPages(site: Site): Page[] {
  return ROUTES.flatMap((route) => route.pages(site));
}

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

export interface Touched {
  /** Every page that may have changed, and some that have not. */
  touched: Page[];
  /** Left out when listing them all could be spared. */
  all?: Page[];
}

/** The tournaments at whose venues the day has turned, or which have ceased to be fresh. */
function turnedTournaments({ venueDays: was }: Site, { venueDays: is }: Site): number[] {
  return Object.keys({ ...was, ...is })
    .filter((id) => was[id] !== is[id])
    .map(Number);
}

function changesEveryPage(before: Site, after: Site, changes: Snapshot): boolean {
  const { name, byline } = before.settings;
  return (
    changes.since === null ||
    name !== after.settings.name ||
    byline !== after.settings.byline ||
    changes.removed.players.length > 0 ||
    changes.players.some(({ id_name }) => before.archive.careerOf(id_name).length > 0)
  );
}

/** Both as they were and as they are. */
function changedMatches(before: Site, after: Site, changes: Snapshot): Match[] {
  const matchIds = [...changes.matches.map(({ id }) => id), ...changes.removed.matches];
  return [before, after].flatMap(({ archive }) => [
    ...matchIds.flatMap((id) => archive.matches.get(id) ?? []),
    ...changes.tournaments.flatMap(({ tourn_id }) => archive.matchesIn(tourn_id)),
    ...turnedTournaments(before, after).flatMap((id) => archive.matchesIn(id)),
  ]);
}

/** The earliest of the matches' days and the changed ranking lists' dates. */
function firstDayOf(matches: Match[], changes: Snapshot): string {
  const lists = [...(changes.rankings ?? []), ...(changes.removed.rankings ?? [])];
  const days = [...matches.map(({ when }) => when.day), ...lists.map(({ date }) => date)];
  return days.reduce((first, day) => (day < first ? day : first), '~');
}

/** The tournaments whose pages cannot have changed, since they were over before any of the changes. */
function settledTournaments(before: Site, after: Site, changes: Snapshot): Tournament[] {
  // A player with no match yet may be named in any draw or group.
  if (changes.players.length > 0) return [];
  const [was, is] = [new Set(before.articles), new Set(after.articles)];
  const changedIds = new Set([
    ...changedMatches(before, after, changes).map(({ tournamentId }) => tournamentId),
    ...changes.tournaments.map(({ tourn_id }) => tourn_id),
    ...turnedTournaments(before, after),
  ]);
  const articleIds = new Set(Array.from(was.symmetricDifference(is), ({ tourn_id }) => tourn_id));
  // One match can move the others of its tournament within a career, and so in a row's form.
  const moved = [before, after].flatMap(({ archive }) =>
    [...changedIds].flatMap((id) => archive.matchesIn(id)),
  );
  const firstDay = firstDayOf(moved, changes);
  return [...after.archive.tournaments.values()].filter(
    (tournament) =>
      !changedIds.has(tournament.id) &&
      !articleIds.has(tournament.id) &&
      tournament.endDate < firstDay &&
      after.archive.matchesIn(tournament.id).every(({ when }) => when.day < firstDay) &&
      // A later final ends a draw that lacks its own.
      DRAW_NAMES.every(
        (draw) =>
          isRunning(before.archive, tournament, draw) ===
          isRunning(after.archive, tournament, draw),
      ),
  );
}

/** Whether a preview can see any of the changes: it looks back from its day, and at what it cites. */
function previewTest(before: Site, after: Site, changes: Snapshot): (match: Match) => boolean {
  const changed = changedMatches(before, after, changes);
  const tournamentIds = new Set(changed.map(({ tournamentId }) => tournamentId));
  // A preview names whom its winner meets, who may be in the draw and have no match yet.
  const playerIds = new Set(changes.players.map(({ id_name }) => id_name));
  for (const { id, draws } of after.archive.tournaments.values()) {
    const places = Object.values(draws).flatMap((rules) => rules.places ?? []);
    if (places.some((place) => place && place !== 'bye' && playerIds.has(place.playerId))) {
      tournamentIds.add(id);
    }
  }
  const firstDay = firstDayOf(changed, changes);
  return ({ when, tournamentId, statements, writeUp }) =>
    isLive(writeUp) ||
    when.day >= firstDay ||
    tournamentIds.has(tournamentId) ||
    statements.some(({ evidence }) => evidence.length > 0);
}

export function touchedPages(before: Site, after: Site, changes: Snapshot): Touched {
  const isFarReaching = ({ id }: { id: number }): boolean => {
    const [was, is] = [before.archive.matches.get(id), after.archive.matches.get(id)];
    return Boolean(was && is && reachesOtherFiles(after, was, is));
  };
  const isTextOnly =
    before.archive.resultsKey === after.archive.resultsKey &&
    before.articles === after.articles &&
    before.withdrawnPicks === after.withdrawnPicks &&
    turnedTournaments(before, after).length === 0 &&
    JSON.stringify(before.settings) === JSON.stringify(after.settings) &&
    !changes.matches.some(isFarReaching);
  if (!isTextOnly) {
    const all = allPages(after);
    if (changesEveryPage(before, after, changes)) return { all, touched: all };
    const sees = previewTest(before, after, changes);
    const settled = new Set(
      settledTournaments(before, after, changes).map((each) => MATCH_LIST.pageOf(each).file),
    );
    const touched = all.filter(({ match, file }) => (match ? sees(match) : !settled.has(file)));
    return { all, touched };
  }

  const touched = changes.matches.flatMap(({ id }) => {
    const [was, is] = [before.archive.matches.get(id), after.archive.matches.get(id)];
    return was && is ? ROUTES.flatMap((route) => route.showingText(after, was, is)) : [];
  });
  return { touched: [...touched, ...RELEASE_NOTE.pages(after)] };
}
