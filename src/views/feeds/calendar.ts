import { amendmentKey } from '../../api/records/amendment.ts';
import { matchPath, tournamentPath } from '../../site/page-urls.ts';
import type { Match, Tournament } from '../../squash/model.ts';
import { startOf } from '../dates.ts';
import { matchupOf, stageOf } from '../matches/match-row.ts';
import type { Site } from '../site.ts';
import { placeOf } from '../tournaments/tournament-card.ts';
import { absoluteUrl, calendarPath, idBaseOf } from './addresses.ts';
import { FIRST_STAMP, latestOf } from './atom.ts';
import { printable } from './safe-text.ts';
import { manyPages } from '../route.ts';
import ical, { escape, ICalEventStatus, type ICalEventData } from 'ical-generator';

export interface CalendarEvent {
  /** Outlives any change of time, name or player. */
  key: string;
  title: string;
  description: string;
  location: string;
  path: string;
  start: string;
  /** Of an event that lasts several days. */
  lastDay?: string;
  schedule: Match['schedule'];
  /** A calendar replaces its copy only when these rise. */
  sequence: number;
  stamp: string;
}

export interface CalendarView {
  idBase: string;
  name: string;
  events: CalendarEvent[];
}

function editionOf(
  { amendments }: Site,
  ...keys: string[]
): Pick<CalendarEvent, 'sequence' | 'stamp'> {
  const made = keys.flatMap((key) => amendments[key] ?? []);
  return {
    sequence: made.reduce((sum, { count }) => sum + count, 0),
    stamp: latestOf(FIRST_STAMP, ...made.map(({ at }) => at)),
  };
}

/** The tournament itself, then each of these matches whose day is known. None holds a result. */
export function eventsOf(
  site: Site,
  tournamentId: number,
  matches: readonly Match[],
): CalendarEvent[] {
  const { archive } = site;
  const tournament = archive.tournaments.get(tournamentId) as Tournament;
  const { name, startDate, endDate } = tournament;
  const place = placeOf(tournament);
  const ownKey = amendmentKey('tournament', tournamentId);
  const whole: CalendarEvent = {
    key: `tournament-${tournamentId}`,
    title: startDate ? name : `${name}, last day`,
    description: name,
    location: place,
    path: tournamentPath(tournament),
    start: startDate ?? endDate,
    lastDay: endDate,
    schedule: 'scheduled',
    ...editionOf(site, ownKey),
  };
  const dated = matches.flatMap((match): CalendarEvent[] => {
    const start = startOf(match.when, tournament);
    if (!start) return [];
    return [
      {
        key: `match-${match.id}`,
        title: matchupOf(archive, match),
        description: `${stageOf(archive, match)}, ${name}`,
        location: [match.court, place].filter(Boolean).join(', '),
        path: matchPath(match),
        start,
        schedule: match.schedule,
        ...editionOf(site, ownKey, amendmentKey('match', match.id)),
      },
    ];
  });
  return [whole, ...dated];
}

export function calendarView(site: Site, tournamentId: number): CalendarView | null {
  const tournament = site.archive.tournaments.get(tournamentId);
  if (!tournament) return null;
  const events = eventsOf(site, tournamentId, site.archive.matchesIn(tournamentId));
  return { idBase: idBaseOf(site.settings), name: tournament.name, events };
}

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const REFRESH_SECONDS = 3600;

/** Many calendars show no status, so the title says it too. */
const MARKS = {
  scheduled: { prefix: '', status: ICalEventStatus.CONFIRMED },
  postponed: { prefix: 'Postponed: ', status: ICalEventStatus.TENTATIVE },
  cancelled: { prefix: 'Cancelled: ', status: ICalEventStatus.CANCELLED },
};

const oneLine = (text: string): string => printable(text.replace(/\s+/g, ' '));

/** Every match is given an hour: its real length would hint at the result. */
function timesOf({ start, lastDay = start }: CalendarEvent): ICalEventData {
  if (!start.includes('T')) {
    return { allDay: true, start: new Date(start), end: new Date(Date.parse(lastDay) + DAY_MS) };
  }
  const floating = !start.endsWith('Z');
  const moment = Date.parse(floating ? `${start}Z` : start);
  return { floating, start: new Date(moment), end: new Date(moment + HOUR_MS) };
}

export function icalendarOf({ idBase, name, events }: CalendarView): string {
  const { hostname } = new URL(idBase);
  const calendar = ical({
    // The library escapes an event's texts, but not the calendar's.
    name: escape(oneLine(name), false),
    prodId: { company: 'Squash Previews', product: 'Tournament calendar', language: 'EN' },
    ttl: REFRESH_SECONDS,
    events: events.map((event) => {
      const { prefix, status } = MARKS[event.schedule];
      const url = absoluteUrl(event.path);
      return {
        ...timesOf(event),
        id: `${event.key}@${hostname}`,
        sequence: event.sequence,
        stamp: new Date(event.stamp),
        summary: prefix + oneLine(event.title),
        description: `${oneLine(event.description)}\n${url}`,
        location: oneLine(event.location) || null,
        status,
        url,
      };
    }),
  });
  return `${calendar.toString()}\r\n`;
}

export function calendarResponse(calendar: CalendarView): Response {
  const headers = { 'content-type': 'text/calendar; charset=utf-8' };
  return new Response(icalendarOf(calendar), { headers });
}

export const CALENDAR = manyPages({
  pattern: '/calendars/[id].ics',
  items: ({ archive }) => [...archive.tournaments.keys()],
  address: calendarPath,
  view: (site, { id }) => calendarView(site, Number(id)),
});
