import { matchPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import { headToHead } from '../../squash/players/head-to-head.ts';
import { byRound, byStart, winnerOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { levelBesideName } from '../../squash/tour/levels.ts';
import { monthOf, stageTitle, scoreFor } from '../matches/result-line.ts';
import type { Site } from '../site.ts';
import { hasFreshResult } from '../spoilers/index.ts';

export interface MeetingRow {
  url: string;
  month: string;
  tournament: string;
  level: string | null;
  round: string;
  winner: string;
  /** From the winner's side. */
  score: string;
}

export interface MeetingsView {
  /** Set where the list is longer than the head-to-head. */
  note: string | null;
  /** Newest first. */
  rows: (MeetingRow & { isFresh: boolean })[];
}

export function meetingRow(archive: Archive, match: Match): MeetingRow {
  const winnerId = winnerOf(match) ?? '';
  return {
    url: href(matchPath(match)),
    month: monthOf(match.when.day),
    tournament: tournamentOf(archive, match).name,
    level: levelBesideName(tournamentOf(archive, match), match.draw),
    round: stageTitle(archive, match),
    winner: playerName(archive, winnerId),
    score: scoreFor(match, winnerId),
  };
}

export function meetingsView(site: Site, match: Match): MeetingsView | null {
  const { archive } = site;
  const { meetings, walkovers } = headToHead(
    archive,
    match.one.playerId,
    match.two.playerId,
    match,
  );
  if (meetings.length + walkovers.length === 0) return null;
  return {
    note: walkovers.length > 0 ? 'A walkover is listed, but not counted.' : null,
    rows: [...meetings, ...walkovers]
      .sort((a, b) => (a.tournamentId === b.tournamentId ? byRound(b, a) : byStart(b, a)))
      .map((meeting) => ({
        ...meetingRow(archive, meeting),
        isFresh: hasFreshResult(site, meeting),
      })),
  };
}
