import { tournamentPath } from '../../site/page-urls.ts';
import { isRunning } from '../../squash/draws/bracket/running.ts';
import { bracketOfDraw, storedPlaces } from '../../squash/draws/bracket/of-draw.ts';
import { matchesDue } from '../../squash/rules/draw-size.ts';
import { BOX_LEAGUE, type FormatCode } from '../../squash/rules/formats.ts';
import { DRAW_NAMES, type DrawName, type Match, type Tournament } from '../../squash/model.ts';
import { isGroupRound, roundOrder, roundsFor, rulesOf } from '../../squash/rules/rounds.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { listed, roundInWords } from '../../squash/text/wording.ts';
import { teasersOfTournament, type TeaserView } from '../articles/teaser.ts';
import { yearOf } from '../dates.ts';
import { tournamentCardName } from '../feeds/addresses.ts';
import { tournamentEvent } from '../feeds/sports-event.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { isFresh, switched, waitsForSwitch, type Switched } from '../spoilers/index.ts';
import { billingOf, type Billing } from './billing.ts';
import { programmeOf, sessionView, type SessionView } from './sessions.ts';
import { bracketView, type BracketView } from './bracket.ts';
import { titleRaceView, type TitleRaceView } from './title-race.ts';
import { groupViews, type GroupView } from './group-tables.ts';
import { tournamentCard, type TournamentCard } from './tournament-card.ts';
import { manyPages } from '../route.ts';

export interface DrawView {
  id: DrawName;
  title: string;
  format: string;
  groups: GroupView[];
  /** A sentence naming the rounds of which the archive has only a part. */
  shortfall: string | null;
  /** A sentence naming the rounds of which the archive has nothing. */
  missingRounds: string | null;
  titleRace: TitleRaceView | null;
  bracket: BracketView | null;
  /** The Wikipedia article that the draw was taken from. */
  credit: { title: string; url: string } | null;
}

export interface MatchListView {
  head: PageHead;
  tournament: TournamentCard;
  billing: Billing;
  articles: TeaserView[];
  sessions: Switched<SessionView[]>;
  draws: Switched<DrawView[]>;
  isFresh: boolean;
  hasSwitch: boolean;
}

const pluralRound = (round: string): string => roundInWords(round).replace('-final', '-finals');

/** While a draw runs, the rounds after its latest are still to come rather than missing. */
function gapsIn(
  matches: readonly Match[],
  format: FormatCode,
  running: boolean,
): Pick<DrawView, 'shortfall' | 'missingRounds'> {
  const reached = roundOrder(running ? (matches.at(-1)?.round ?? '') : 'Final');
  const stages = Map.groupBy(
    roundsFor(format).filter((round) => roundOrder(round) <= reached),
    (round) => (isGroupRound(round, format) ? 'group stage' : pluralRound(round)),
  );
  const [partial, missing]: [string[], string[]] = [[], []];
  for (const [stage, rounds] of stages) {
    const own = matches.filter(({ round }) => rounds.includes(round));
    const due = rounds.reduce((sum, round) => sum + (matchesDue(format, round) ?? 0), 0);
    const listedCount = own.filter(({ schedule }) => schedule !== 'cancelled').length;
    const isFilling = running && rounds.some((round) => roundOrder(round) === reached);
    if (own.length === 0) missing.push(`the ${stage}`);
    else if (listedCount < due && !isFilling)
      partial.push(`${listedCount} of ${due} in the ${stage}`);
  }
  return {
    shortfall: partial.length > 0 ? `Matches in the archive: ${listed(partial)}.` : null,
    missingRounds: missing.length > 0 ? `Not in the archive: ${listed(missing)}.` : null,
  };
}

function drawView(site: Site, tournament: Tournament, draw: DrawName): DrawView | [] {
  const { archive } = site;
  const rules = rulesOf(tournament, draw);
  const { format, groups, credit = null } = rules;
  const all = archive.matchesIn(tournament.id, draw);
  const bracket = bracketOfDraw(archive, tournament, draw);
  const isStored = storedPlaces(rules) !== null;
  const hasPlayers = isStored || all.length + groups.length > 0;
  if (!hasPlayers) return [];
  const running = isRunning(archive, tournament, draw);
  return {
    id: draw,
    title: `${DRAW_TITLES[draw]} draw`,
    format: format === BOX_LEAGUE ? 'two groups of four' : `${format} players`,
    groups: groupViews(archive, tournament, draw),
    // A stored draw makes every match that is due, however many byes it has.
    ...(isStored ? { shortfall: null, missingRounds: null } : gapsIn(all, format, running)),
    titleRace: titleRaceView(archive, tournament, draw),
    bracket: bracketView(archive, bracket, { isRunning: running, isStored }),
    credit,
  };
}

function sessionViews(site: Site, tournament: Tournament): SessionView[] {
  const programme = programmeOf(site, tournament);
  return programme.sessions.map((session) => sessionView(site, programme, session));
}

function drawViews(site: Site, tournament: Tournament): DrawView[] {
  return DRAW_NAMES.flatMap((draw) => drawView(site, tournament, draw)).filter(
    ({ id, groups, bracket }) =>
      site.archive.matchesIn(tournament.id, id).length + groups.length > 0 || bracket,
  );
}

export function matchListView(site: Site, tournamentId: number): MatchListView | null {
  const { archive } = site;
  const tournament = archive.tournaments.get(tournamentId);
  if (!tournament) return null;
  const isReached = isFresh(site, tournament);
  const articles = teasersOfTournament(site, tournamentId);
  return {
    head: pageHead(site, {
      title: tournament.name,
      description: `Every match of the ${tournament.name} in this archive, with previews and results.`,
      path: tournamentPath(tournament),
      tournamentId,
      year: yearOf(tournament),
      card: tournamentCardName(tournamentId),
      event: tournamentEvent(tournament),
    }),
    tournament: tournamentCard(archive, tournament),
    articles,
    billing: billingOf(site, tournament),
    sessions: switched(site, (seen) => sessionViews(seen, tournament), { isReached }),
    draws: switched(site, (seen) => drawViews(seen, tournament), { isReached }),
    isFresh: isReached,
    hasSwitch:
      articles.some(({ tellsResults }) => tellsResults) ||
      archive.matchesIn(tournamentId).some((match) => waitsForSwitch(site, match)),
  };
}

export const MATCH_LIST = manyPages({
  pattern: '/matches/[id]/[slug]',
  itemsIn: ({ archive }, id) => [archive.tournaments.get(id) as Tournament],
  address: (tournament: Tournament) => tournamentPath(tournament),
  view: (site, { id }) => matchListView(site, Number(id)),
  sitemap: 2,
});
