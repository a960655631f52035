import type { Match, Tournament } from '../../squash/model.ts';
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
  url: string | null;
  rows: DenseRow[];
  /** Finals wait behind the switch on any day but their own, since a pairing tells who won. */
  finals: DenseRow[];
}

/** The day or round in hand, with those of its matches that any reader may see. */
export function playInHand(
  site: Site,
  tournament: Tournament,
): { view: PlayView; matches: Match[] } | null {
  const programme = programmeOf(site, tournament);
  const { inHand, folded } = programme;
  if (!inHand) return null;
  const today = todayAt(site, tournament);
  const isToday = today !== null && inHand.day === today;
  const on = inHand.matches.filter(({ schedule }) => schedule !== 'cancelled');
  const matches = on.filter((match) => isToday || !folded.has(match));
  const finals = on.filter((match) => !matches.includes(match));
  const isAhead =
    today !== null &&
    (inHand.day ?? tournament.endDate) >= today &&
    on.some(({ outcome }) => outcome.status === 'upcoming');
  const { title, url } = sessionView(site, programme, inHand);
  const rowsOf = (some: Match[]): DenseRow[] => some.map((match) => denseRow(site, match));
  // On a long day, the rows move on as results come in.
  const next = matches.findIndex(({ outcome }) => outcome.status === 'upcoming');
  const from = Math.max(0, Math.min(next < 0 ? Infinity : next, matches.length - ROWS));
  return {
    matches,
    view: {
      heading: isToday ? 'Today’s play' : isAhead ? 'Next on court' : 'Last on court',
      title: matches.length > ROWS ? `${title}: ${ROWS} of ${matches.length} matches` : title,
      url,
      rows: rowsOf(matches.slice(from, from + ROWS)),
      finals: rowsOf(finals),
    },
  };
}
