import type { Match, Tournament } from '../../squash/model.ts';
import type { DayLink } from '../day/day-link.ts';
import { denseRow, type DenseRow } from '../matches/match-row.ts';
import type { Site } from '../site.ts';
import { todayAt } from '../spoilers/index.ts';
import { programmeOf, sessionView } from '../tournaments/sessions.ts';

const ROWS = 16;

export interface PlayView {
  heading: string;
  /** Its day or round, and how much of it is shown. */
  title: string;
  /** The day's own page. */
  page: DayLink | null;
  rows: DenseRow[];
  /** The rest of a long day, from which only a followed player's match shows. */
  earlier: DenseRow[];
  later: DenseRow[];
}

/** The day or round in hand, and its matches. */
export function playInHand(
  site: Site,
  tournament: Tournament,
): { view: PlayView; matches: Match[] } | null {
  const programme = programmeOf(site, tournament);
  const { inHand } = programme;
  if (!inHand) return null;
  const today = todayAt(site, tournament);
  const isToday = today !== null && inHand.day === today;
  const matches = inHand.matches.filter(({ schedule }) => schedule !== 'cancelled');
  const isAhead =
    today !== null &&
    (inHand.day ?? tournament.endDate) >= today &&
    matches.some(({ outcome }) => outcome.status === 'upcoming');
  const { title, page } = sessionView(site, programme, inHand);
  // On a long day, the rows move on as results come in.
  const next = matches.findIndex(({ outcome }) => outcome.status === 'upcoming');
  const from = Math.max(0, Math.min(next < 0 ? Infinity : next, matches.length - ROWS));
  const rows = matches.map((match) => denseRow(site, match));
  return {
    matches,
    view: {
      heading: isToday ? 'Today’s play' : isAhead ? 'Next on court' : 'Last on court',
      title: matches.length > ROWS ? `${title}: ${ROWS} of ${matches.length} matches` : title,
      page,
      rows: rows.slice(from, from + ROWS),
      earlier: rows.slice(0, from),
      later: rows.slice(from + ROWS),
    },
  };
}
