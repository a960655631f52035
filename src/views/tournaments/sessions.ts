import { isGroupMatch } from '../../squash/facts/occasion.ts';
import { byRound, byStart, winnerOf } from '../../squash/match.ts';
import type { Match, Tournament } from '../../squash/model.ts';
import { roundOrder, THIRD_PLACE } from '../../squash/rules/rounds.ts';
import { dayPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { shortDay, weekdayAndDay } from '../dates.ts';
import { denseRow, type DenseRow } from '../matches/match-row.ts';
import { stageTitle } from '../matches/result-line.ts';
import type { Site } from '../site.ts';
import { dayInHand, isFresh, todayAt } from '../spoilers/index.ts';
import { roundLabel } from './round-label.ts';

/** A day's matches, or those of a round whose day is not known. */
interface Session {
  day: string | null;
  matches: [Match, ...Match[]];
}

export interface Programme {
  /** In order of play. */
  sessions: Session[];
  /** The session that the page opens on. */
  inHand: Session | undefined;
  /** The matches whose pairing a reader who hides results has to ask for. */
  folded: Set<Match>;
}

const grouped = <Key>(matches: Match[], keyOf: (match: Match) => Key): Session['matches'][] =>
  [...Map.groupBy(matches, keyOf).values()] as Session['matches'][];

const isToPlay = ({ outcome, schedule }: Match): boolean =>
  outcome.status === 'upcoming' && schedule === 'scheduled';

function sessionsOf({ archive }: Site, tournament: Tournament): Session[] {
  const all = archive.matchesIn(tournament.id);
  const dated = all.filter(({ when }) => when.known !== 'event').sort(byStart);
  const undated = all.filter(({ when }) => when.known === 'event').sort(byRound);
  const sessions = grouped(dated, ({ when }) => when.day).map((matches): Session => ({
    day: matches[0].when.day,
    matches,
  }));
  for (const matches of grouped(undated, (match) => stageTitle(archive, match))) {
    const order = roundOrder(matches[0].round);
    const later = sessions.findIndex((session) =>
      session.matches.every(({ round }) => roundOrder(round) > order),
    );
    sessions.splice(later < 0 ? sessions.length : later, 0, { day: null, matches });
  }
  return sessions;
}

function sessionInHand(
  site: Site,
  tournament: Tournament,
  sessions: Session[],
): Session | undefined {
  const today = todayAt(site, tournament);
  if (today === null || today > tournament.endDate) return sessions.at(-1);
  const day = dayInHand(site, tournament);
  const dated = sessions.find((session) => session.day === day);
  if (day === today && dated) return dated;
  const from = dated && day < today ? sessions.indexOf(dated) + 1 : 0;
  const next = sessions
    .slice(from)
    .find((session) => session === dated || (!session.day && session.matches.some(isToPlay)));
  return next ?? sessions.at(-1);
}

export function programmeOf(site: Site, tournament: Tournament): Programme {
  const sessions = sessionsOf(site, tournament);
  const inHand = sessionInHand(site, tournament, sessions);
  if (!inHand || !isFresh(site, tournament)) return { sessions, inHand, folded: new Set() };
  const tellsFinalists = (match: Match): boolean =>
    ['Final', THIRD_PLACE].includes(match.round) &&
    site.archive
      .matchesIn(tournament.id, match.draw)
      .some((other) => roundOrder(other.round) < roundOrder(match.round) && winnerOf(other));
  const later = sessions.slice(sessions.indexOf(inHand) + 1).flatMap(({ matches }) => matches);
  return {
    sessions,
    inHand,
    folded: new Set([...inHand.matches.filter(tellsFinalists), ...later]),
  };
}

export interface SessionView {
  /** "Saturday 5 June", or "Semi-finals". */
  title: string;
  /** For its tab, a line each: "Sat" and "5", or "SF". */
  short: string[];
  /** The day's own page. */
  url: string | null;
  isInHand: boolean;
  matches: DenseRow[];
  /** Of the session in hand: they wait for a tap, or for the switch. */
  finals: DenseRow[];
}

export function sessionView(
  site: Site,
  { inHand, folded }: Programme,
  session: Session,
): SessionView {
  const { archive } = site;
  const { day, matches } = session;
  const [first] = matches;
  const isInHand = session === inHand;
  const waits = (match: Match): boolean => isInHand && folded.has(match);
  const stage = stageTitle(archive, first);
  const round = isGroupMatch(archive, first) ? 'Group' : roundLabel(first.round).short;
  return {
    title: day ? weekdayAndDay(day) : stage.replace(/final$/i, matches.length > 1 ? '$&s' : '$&'),
    short: day ? shortDay(day).split(' ').slice(0, 2) : [round],
    url: day && href(dayPath(day)),
    isInHand,
    matches: matches.filter((match) => !waits(match)).map((match) => denseRow(site, match)),
    finals: matches.filter(waits).map((match) => denseRow(site, match)),
  };
}
