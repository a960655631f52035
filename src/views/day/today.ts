import { PATHS } from '../../site/paths.ts';
import { onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import {
  morningOf,
  switched,
  todayAt,
  waitsForSwitch,
  wholeOf,
  type Switched,
} from '../spoilers/index.ts';
import { programmeOf, sessionView, type SessionView } from '../tournaments/sessions.ts';
import { tournamentCard, type TournamentCard } from '../tournaments/tournament-card.ts';
import { dayPlay, type DayPlay } from './day.ts';
import { daysOfPlay } from './days-of-play.ts';

interface InHand {
  /** Says how what is shown stands to today. */
  kicker: string;
  play: DayPlay | null;
  /** Stands in for the day where the current tournament's are not known. */
  round: { tournament: TournamentCard; session: SessionView } | null;
  /** The tournament to come, while it has no match. */
  awaited: TournamentCard | null;
}

export interface TodayView {
  head: PageHead;
  inHand: Switched<InHand>;
  hasSwitch: boolean;
}

const LATEST = 'The latest play';

function inHandOf(site: Site): InHand {
  const { archive, settings } = site;
  const whole = wholeOf(site);
  const playOn = (day: string): DayPlay | null => dayPlay(whole, day, morningOf);
  const blank: InHand = { kicker: 'Order of play', play: null, round: null, awaited: null };
  const current = archive.tournaments.get(settings.current_tourn_id ?? 0);
  if (!current) return blank;

  const today = todayAt(site, current);
  const isOver = today === null || today > current.endDate;
  const tournament = tournamentCard(whole.archive, current);
  const programme = programmeOf(site, current);
  const { inHand } = programme;
  if (!inHand) {
    const last = daysOfPlay(whole.archive).findLast((day) => day <= (today ?? current.endDate));
    const awaited = isOver ? null : tournament;
    return last ? { ...blank, kicker: LATEST, play: playOn(last), awaited } : { ...blank, awaited };
  }
  if (inHand.day) {
    const ahead = today !== null && inHand.day > today ? 'The next day of play' : LATEST;
    const kicker = inHand.day === today ? 'Today’s play' : ahead;
    return { ...blank, kicker, play: playOn(inHand.day) };
  }
  const session = sessionView(site, programme, inHand);
  const kicker = isOver ? LATEST : 'The round in hand';
  return { ...blank, kicker, round: { tournament, session } };
}

export function todayView(site: Site): TodayView {
  const inHand = switched(site, inHandOf);
  return {
    head: pageHead(site, {
      title: 'Today’s play',
      description: 'The day’s matches in order of play, with times, odds and picks.',
      path: PATHS.today,
    }),
    inHand,
    hasSwitch:
      Boolean(inHand.hidden.play?.hasSwitch) ||
      site.archive
        .matchesIn(site.settings.current_tourn_id ?? 0)
        .some((match) => waitsForSwitch(site, match)),
  };
}

export const TODAY = onePage(PATHS.today, todayView, { sitemap: 1 });
