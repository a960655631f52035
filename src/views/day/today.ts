import { PATHS } from '../../site/paths.ts';
import { onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { todayAt } from '../spoilers/index.ts';
import { programmeOf, sessionView, type SessionView } from '../tournaments/sessions.ts';
import { tournamentCard, type TournamentCard } from '../tournaments/tournament-card.ts';
import { dayPlay, type DayPlay } from './day.ts';
import { daysOfPlay } from './days-of-play.ts';

export interface TodayView {
  head: PageHead;
  /** Says how what is shown stands to today. */
  kicker: string;
  play: DayPlay | null;
  /** Stands in for the day where the current tournament's are not known. */
  round: { tournament: TournamentCard; session: SessionView; hasFreshResults: boolean } | null;
  /** The tournament to come, while it has no match. */
  awaited: TournamentCard | null;
}

const LATEST = 'The latest play';

export function todayView(site: Site): TodayView {
  const { archive, settings } = site;
  const head = pageHead(site, {
    title: 'Today’s play',
    description: 'The day’s matches in order of play, with times, odds and picks.',
    path: PATHS.today,
  });
  const blank: TodayView = {
    head,
    kicker: 'Order of play',
    play: null,
    round: null,
    awaited: null,
  };
  const current = archive.tournaments.get(settings.current_tourn_id ?? 0);
  if (!current) return blank;

  const today = todayAt(site, current);
  const isOver = today === null || today > current.endDate;
  const tournament = tournamentCard(archive, current);
  const programme = programmeOf(site, current);
  const { inHand } = programme;
  if (!inHand) {
    const last = daysOfPlay(archive).findLast((day) => day <= (today ?? current.endDate));
    const awaited = isOver ? null : tournament;
    return last
      ? { ...blank, kicker: LATEST, play: dayPlay(site, last), awaited }
      : { ...blank, awaited };
  }
  if (inHand.day) {
    const ahead = today !== null && inHand.day > today ? 'The next day of play' : LATEST;
    const kicker = inHand.day === today ? 'Today’s play' : ahead;
    return { ...blank, kicker, play: dayPlay(site, inHand.day) };
  }
  const session = sessionView(site, programme, inHand);
  const hasFreshResults =
    session.finals.length > 0 || session.matches.some((row) => row.isFresh && row.scoreboard);
  const kicker = isOver ? LATEST : 'The round in hand';
  return { ...blank, kicker, round: { tournament, session, hasFreshResults } };
}

export const TODAY = onePage(PATHS.today, todayView, { sitemap: 1 });
