import { isGroupMatch } from '../../squash/facts/occasion.ts';
import { byRound, byStart } from '../../squash/match.ts';
import type { Match, Tournament } from '../../squash/model.ts';
import { roundOrder } from '../../squash/rules/rounds.ts';
import { shortDay, weekdayAndDay } from '../dates.ts';
import { dayLink, type DayLink } from '../day/day-link.ts';
import { denseRow, type DenseRow } from '../matches/match-row.ts';
import { stageTitle } from '../matches/result-line.ts';
import type { Site } from '../site.ts';
import { todayAt } from '../spoilers/index.ts';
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
  const days = sessions.flatMap((session) => session.day ?? []);
  const day = days.find((each) => each >= today) ?? days.at(-1) ?? today;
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
  return { sessions, inHand: sessionInHand(site, tournament, sessions) };
}

export interface SessionView {
  /** Its day or its stage. */
  key: string;
  /** "Saturday 5 June", or "Semi-finals". */
  title: string;
  /** For its tab, a line each: "Sat" and "5", or "SF". */
  short: string[];
  /** The day's own page. */
  page: DayLink | null;
  isInHand: boolean;
  matches: DenseRow[];
}

export function sessionView(site: Site, { inHand }: Programme, session: Session): SessionView {
  const { archive } = site;
  const { day, matches } = session;
  const [first] = matches;
  const stage = stageTitle(archive, first);
  const round = isGroupMatch(archive, first) ? 'Group' : roundLabel(first.round).short;
  return {
    key: day ?? stage,
    title: day ? weekdayAndDay(day) : stage.replace(/final$/i, matches.length > 1 ? '$&s' : '$&'),
    short: day ? shortDay(day).split(' ').slice(0, 2) : [round],
    page: day ? dayLink(site, day) : null,
    isInHand: session === inHand,
    matches: matches.map((match) => denseRow(site, match)),
  };
}
