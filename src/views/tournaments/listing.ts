import { tournamentPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import type { Archive } from '../../squash/archive.ts';
import { entrantOf, winnerOf } from '../../squash/match.ts';
import { DRAW_NAMES, type Tournament } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { fundOf, FUNDS, levelLabel } from '../../squash/tour/levels.ts';
import { isOver, isToCome } from '../calendar/season.ts';
import { longDay, tournamentDates } from '../dates.ts';
import type { Site } from '../site.ts';
import { isFresh, switched, type Switched } from '../spoilers/index.ts';
import { placeOf } from './tournament-card.ts';

interface Champion {
  title: string;
  name: string;
  country: string | null;
}

/** A tournament as one of a list. */
export interface Listing {
  url: string;
  name: string;
  level: string | null;
  place: string;
  dates: string;
  isBig: boolean;
  isUnderWay: boolean;
  /** Empty until it is over. */
  champions: Switched<Champion[]>;
}

const fundOrNone = (tournament: Tournament): number => fundOf(tournament) ?? 0;

export const isBig = (tournament: Tournament): boolean => fundOrNone(tournament) >= FUNDS.Bronze;

/** Those of one fund keep their order. */
export const biggestFirst = (tournaments: readonly Tournament[]): Tournament[] =>
  tournaments.toSorted((a, b) => fundOrNone(b) - fundOrNone(a));

/** Only a final's result changes them, so any other spares the lists. */
const championsOf = derive((archive: Archive, id: number): Champion[] =>
  DRAW_NAMES.flatMap((draw) => {
    const final = archive.matchesIn(id, draw).find(({ round }) => round === 'Final');
    const player = final && archive.players.get(winnerOf(final) ?? '');
    if (!player) return [];
    return {
      title: `${DRAW_TITLES[draw]} champion`,
      name: player.name,
      country: entrantOf(final, player.id).country ?? player.country,
    };
  }),
);

export function listingOf(site: Site, tournament: Tournament): Listing {
  const { id, name, startDate, endDate } = tournament;
  const hasEnded = isOver(site, id);
  return {
    url: href(tournamentPath(tournament)),
    name,
    level: levelLabel(tournament),
    place: placeOf(tournament),
    // The day matters only to a reader who can still watch.
    dates: hasEnded || startDate ? tournamentDates(tournament) : `Until ${longDay(endDate)}`,
    isBig: isBig(tournament),
    isUnderWay: !hasEnded && !isToCome(site, id),
    champions: switched(site, ({ archive }) => (hasEnded ? championsOf(archive, id) : []), {
      isReached: isFresh(site, tournament),
    }),
  };
}

/** Whether a page that lists it needs the switch. */
export const hidesChampion = ({ champions }: Listing): boolean =>
  champions.shown.length > champions.hidden.length;
