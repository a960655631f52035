import { tournamentPath, yearPath } from '../../site/page-urls.ts';
import { href, PATHS } from '../../site/paths.ts';
import { tournamentIds, type Archive } from '../../squash/archive.ts';
import { drawChances } from '../../squash/draws/bracket/round-chances.ts';
import { isRunning } from '../../squash/draws/bracket/running.ts';
import { DRAW_NAMES, type Tournament } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { latestTournament } from '../../squash/tour/current-tournament.ts';
import { levelBesideName } from '../../squash/tour/levels.ts';
import { teaserOf, type TeaserView } from '../articles/teaser.ts';
import { isOver, isToCome } from '../calendar/season.ts';
import { whatsNext, type WhatsNext } from '../calendar/whats-next.ts';
import { followView, type FollowView } from '../feeds/follow.ts';
import { hasNumberedPosts } from '../host/former-addresses.ts';
import { onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { freshTournaments, switched, waitsForSwitch, type Switched } from '../spoilers/index.ts';
import { listingOf, type Listing } from '../tournaments/listing.ts';
import { leadersOf, titleRaceView, type TitleRaceView } from '../tournaments/title-race.ts';
import { tournamentCard, type TournamentCard } from '../tournaments/tournament-card.ts';
import { pastYears } from '../tournaments/years.ts';
import { chooseLead } from './choose-lead.ts';
import { biggestMatch, leadMatch, type LeadMatch } from './lead.ts';
import { newestWriting, type WritingBrief } from './newest-writing.ts';
import { playInHand, type PlayView } from './play.ts';
import { scoredPicks, type ScoredPicks } from './scored-picks.ts';

const FAVOURITES = 5;
const RECENT_TOURNAMENTS = 6;

interface Race {
  draw: string;
  url: string;
  race: TitleRaceView;
}

/** All on the page that follows the play. */
interface Front {
  /** At most one of the two leads. */
  leadMatch: LeadMatch | null;
  leadArticle: TeaserView | null;
  play: PlayView | null;
  scored: ScoredPicks | null;
  /** The favourites of each draw that is still to be won. */
  races: Race[];
  writing: WritingBrief[];
}

export interface HomeView {
  head: PageHead;
  current: { kicker: string; level: string | null; tournament: TournamentCard } | null;
  front: Switched<Front>;
  next: WhatsNext | null;
  /** Only those that are over, newest first. */
  recent: Listing[];
  years: { year: number; url: string }[];
  follow: FollowView;
  hasNumberedPosts: boolean;
  hasSwitch: boolean;
}

function racesIn(archive: Archive, tournament: Tournament): Race[] {
  return DRAW_NAMES.flatMap((draw) => {
    // Without today's chances, those of draw day would list players who are out.
    const isOpen =
      isRunning(archive, tournament, draw) &&
      drawChances(archive, tournament, draw).status === 'known';
    const race = isOpen && titleRaceView(archive, tournament, draw);
    if (!race || !(race.opening ?? race.latest)) return [];
    return {
      draw: `${DRAW_TITLES[draw]} draw`,
      url: `${href(tournamentPath(tournament))}#${draw}`,
      race: leadersOf(race, FAVOURITES),
    };
  });
}

/** A tournament with nothing to read may be a mistake, so only a pin lets it displace one that has. */
function leadTournament({ archive, settings }: Site): Tournament | undefined {
  const current = archive.tournaments.get(settings.current_tourn_id ?? 0);
  const hasPlay = ({ id, draws }: Tournament): boolean =>
    archive.matchesIn(id).length > 0 || Object.values(draws).some(({ places }) => places);
  if (!current || settings.is_pinned || hasPlay(current)) return current;
  return latestTournament([...archive.tournaments.values()].filter(hasPlay)) ?? current;
}

function kickerOf(site: Site, { id }: Tournament): string {
  if (isOver(site, id)) return 'Latest tournament';
  return isToCome(site, id) ? 'Next tournament' : 'Current tournament';
}

function frontOf(site: Site, tournament: Tournament | undefined): Front {
  const play = tournament && playInHand(site, tournament);
  const { match, article, isChosen } = chooseLead(
    site,
    biggestMatch(site.archive, play?.matches ?? []),
  );
  return {
    leadMatch: match ? leadMatch(site, match, { isChosen }) : null,
    leadArticle: article ? teaserOf(site, article) : null,
    play: play?.view ?? null,
    scored: tournament ? scoredPicks(site, tournament) : null,
    races: tournament ? racesIn(site.archive, tournament) : [],
    writing: newestWriting(site, article ?? match),
  };
}

const recentIds = derive((site: Site) =>
  tournamentIds(site.archive)
    .filter((id) => isOver(site, id))
    .slice(-RECENT_TOURNAMENTS)
    .reverse(),
);

export function homeView(site: Site): HomeView {
  const { archive } = site;
  const tournament = leadTournament(site);
  const front = switched(site, (seen) => frontOf(seen, tournament));
  const recent = recentIds(site).map((id) =>
    listingOf(site, archive.tournaments.get(id) as Tournament),
  );
  return {
    head: pageHead(site, {
      title: 'Professional squash, match by match',
      description:
        'Previews of professional squash matches, with the evidence for every claim and no spoilers.',
      path: PATHS.home,
    }),
    current: tournament
      ? {
          kicker: kickerOf(site, tournament),
          level: levelBesideName(tournament),
          tournament: {
            ...tournamentCard(archive, tournament),
            ...(isOver(site, tournament.id) && { watchUrl: null }),
          },
        }
      : null,
    front,
    next: whatsNext(site, tournament),
    recent,
    years: pastYears(site).map((year) => ({ year, url: href(yearPath(year)) })),
    follow: followView(site),
    hasNumberedPosts: hasNumberedPosts(site),
    hasSwitch:
      Boolean(front.shown.leadArticle?.tellsResults) ||
      front.hidden.writing.some(({ url }) => url === null) ||
      freshTournaments(site).some(({ id }) =>
        archive.matchesIn(id).some((match) => waitsForSwitch(site, match)),
      ),
  };
}

export const HOME = onePage(PATHS.home, homeView, { sitemap: 1 });
export const HOME_ALIAS = onePage(PATHS.homeAlias, homeView);
