import { DateTime } from 'luxon';
import { tournamentIds, tournamentOf } from '../../squash/archive.ts';
import type { Match, Tournament } from '../../squash/model.ts';
import { addDays } from '../../squash/time/venue-day.ts';
import { articleOf } from '../articles/find.ts';
import type { Article } from '../articles/published.ts';
import { tellsFreshResults } from '../articles/teaser.ts';
import { isOver } from '../calendar/season.ts';
import { isWritten } from '../matches/written.ts';
import type { Site } from '../site.ts';
import { isMorning, todayAt, wholeOf } from '../spoilers/index.ts';

/** At most one of the two. */
export interface Leading {
  article?: Article | undefined;
  match?: Match | undefined;
  /** The owner chose it. */
  isChosen?: true;
}

/** A headline that waits behind the switch makes no lead. */
const mayLead = (site: Site, article: Article): boolean =>
  !isMorning(site) || !tellsFreshResults(site, article);

/** The morning site lacks a pairing that rests on an unknown result, so that cannot lead there. */
function chosenLead(site: Site): Leading | null {
  const { lead } = site.settings;
  if (!lead) return null;
  if (lead.kind === 'match') {
    const match = site.archive.matches.get(lead.id);
    return match ? { match, isChosen: true } : null;
  }
  const article = articleOf(wholeOf(site), lead.id);
  return article && mayLead(site, article) ? { article, isChosen: true } : null;
}

const dayAt = ({ timeZone }: Tournament, { published_at }: Article): string =>
  DateTime.fromISO(published_at, { zone: timeZone ?? 'UTC' }).toISODate() ?? '';

/** On the last day itself, only a piece that tells results was written after the play. */
function cameBeforeEndOf(tournament: Tournament, article: Article): boolean {
  const day = dayAt(tournament, article);
  return day < tournament.endDate || (day === tournament.endDate && !article.tells_results);
}

/** Whether a tournament has ended since it was written. */
function isOvertaken(site: Site, article: Article): boolean {
  const { archive } = site;
  const id = tournamentIds(archive).findLast(
    (each) => isOver(site, each) && archive.matchesIn(each).length > 0,
  );
  const lastOver = archive.tournaments.get(id ?? 0);
  return lastOver !== undefined && cameBeforeEndOf(lastOver, article);
}

/** It goes by the day that the article went out, so an old post is old however lately it was imported. */
function outranks(site: Site, article: Article, match: Match): boolean {
  const tournament = tournamentOf(site.archive, match);
  const [day, today] = [dayAt(tournament, article), todayAt(site, tournament)];
  if (today === null || isOver(site, tournament.id) || match.outcome.status !== 'upcoming')
    return day >= match.when.day;
  const isFeature = article.picture !== null && day >= addDays(today, -1);
  return (isFeature && !isWritten(match)) || (match.when.day > today && day >= today);
}

/**
 * The owner's choice leads. Otherwise the biggest match does on its own day, and the newest article
 * on others, or with its picture over a match that has only computed words.
 */
export function chooseLead(site: Site, biggest: Match | undefined): Leading {
  const chosen = chosenLead(site);
  if (chosen) return chosen;
  const isNews = ({ is_old_post }: Article): boolean => !is_old_post || !biggest;
  const article = site.articles.find((each) => isNews(each) && mayLead(site, each));
  const leads =
    article && !isOvertaken(site, article) && (!biggest || outranks(site, article, biggest));
  return leads ? { article } : { match: biggest };
}
