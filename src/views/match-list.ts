import { tournamentPath } from '../api/page-urls.ts';
import type { Archive } from '../squash/archive.ts';
import { BOX_LEAGUE } from '../squash/formats.ts';
import { DRAW_NAMES, type DrawName, type Tournament } from '../squash/model.ts';
import { matchesDue } from '../squash/draw-size.ts';
import { roundOrder, rulesOf } from '../squash/rounds.ts';
import { yearOf } from './dates.ts';
import { groupViews, type GroupView } from './groups.ts';
import { DRAW_TITLES, matchRow, type MatchRow } from './match-row.ts';
import { pageHead, type PageHead, type Site } from './site.ts';
import { tournamentCard, type TournamentCard } from './tournament-card.ts';

export interface RoundView {
  name: string;
  /** Such as "3 of 4 matches", when the archive lacks some. */
  shortfall: string | null;
  matches: MatchRow[];
}

export interface DrawView {
  id: DrawName;
  title: string;
  format: string;
  groups: GroupView[];
  /** Latest first, so that the matches still to be played lead the page. */
  rounds: RoundView[];
}

export interface MatchListView {
  head: PageHead;
  tournament: TournamentCard;
  draws: DrawView[];
  hasResults: boolean;
}

function drawView(archive: Archive, tournament: Tournament, draw: DrawName): DrawView {
  const { format } = rulesOf(tournament, draw);
  const rounds = [...Map.groupBy(archive.matchesIn(tournament.id, draw), ({ round }) => round)]
    .sort(([a], [b]) => roundOrder(b) - roundOrder(a))
    .map(([name, matches]): RoundView => {
      const due = matchesDue(format, name) ?? 0;
      return {
        name,
        shortfall: matches.length < due ? `${matches.length} of ${due} matches` : null,
        matches: matches.map((match) => matchRow(archive, match)),
      };
    });
  return {
    id: draw,
    title: `${DRAW_TITLES[draw]} draw`,
    format: format === BOX_LEAGUE ? 'Two groups of four' : `${format} players`,
    groups: groupViews(archive, tournament, draw),
    rounds,
  };
}

export function matchListView(site: Site, tournamentId: number): MatchListView | null {
  const { archive } = site;
  const tournament = archive.tournaments.get(tournamentId);
  if (!tournament) return null;
  return {
    head: pageHead(site, {
      title: tournament.name,
      description: `Every match of the ${tournament.name} in this archive, with previews and results.`,
      path: tournamentPath(tournament),
      tournamentId,
      year: yearOf(tournament),
    }),
    tournament: tournamentCard(archive, tournament),
    draws: DRAW_NAMES.map((draw) => drawView(archive, tournament, draw)).filter(
      ({ rounds, groups }) => rounds.length + groups.length > 0,
    ),
    hasResults: archive
      .matchesIn(tournamentId)
      .some(({ outcome }) => outcome.status !== 'upcoming'),
  };
}
