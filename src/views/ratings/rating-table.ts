import { type Archive } from '../../squash/archive.ts';
import { playersWithMatches } from '../../squash/players/career.ts';
import { ratingHistory, ratingOn, type ShownRating } from '../../squash/forecast/index.ts';
import { dayAfter, dayNumber, dayText } from '../../squash/forecast/rating.ts';
import { compareText } from '../../squash/match.ts';
import type { DrawName, Player } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { listsOf } from '../../squash/tour/rankings/index.ts';

const LISTED_FOR_DAYS = 365;
const MOVEMENT_DAYS = 90;
/** An off-season. A longer gap is the archive's, and says nothing of who has left the tour. */
const LONGEST_GAP_DAYS = 60;

export const LISTING_NOTE =
  'Our model’s ratings, not the world rankings. A player is listed for a year after their last result here, not counting gaps in the archive.';

export interface RatedPlayer {
  player: Player;
  rating: ShownRating;
  /** Shared by those level on points. */
  place: number;
}

export interface RatingTable {
  /** Highest first. */
  rows: RatedPlayer[];
  /** The last day whose results count. */
  asOf: string;
  /** The table that movement is measured from; null while the archive is too young for one. */
  earlier: { asOf: string; rows: RatedPlayer[] } | null;
}

/** Of days in falling order, the first that lies more than this far behind the newest. */
function firstBeyond(days: string[], span: number): string | undefined {
  let passed = 0;
  return days.find((day, index) => {
    passed += Math.min(dayNumber(days[index - 1] ?? day) - dayNumber(day), LONGEST_GAP_DAYS);
    return passed > span;
  });
}

/** The days on which any of these players' ratings changed, newest first. */
function ratedDays(archive: Archive, players: Player[]): string[] {
  const days = players.flatMap(({ id }) => ratingHistory(archive, id).map(({ day }) => day));
  return [...new Set(days)].sort((a, b) => b - a).map(dayText);
}

function rowsOn(archive: Archive, players: Player[], days: string[]): RatedPlayer[] {
  const [day, lapsed = ''] = [dayAfter(days[0]!), firstBeyond(days, LISTED_FOR_DAYS)];
  const rated = players
    .flatMap((player) => {
      const rating = ratingOn(archive, player.id, day);
      return rating && rating.asOf > lapsed ? { player, rating } : [];
    })
    .sort((a, b) => b.rating.points - a.rating.points || compareText(a.player.id, b.player.id));
  let place = 0;
  return rated.map((row, index) => {
    if (row.rating.points !== rated[index - 1]?.rating.points) place = index + 1;
    return { ...row, place };
  });
}

function tableOf(archive: Archive, draw: DrawName, before: string | undefined): RatingTable | null {
  const players = playersWithMatches(archive).filter((player) => player.draw === draw);
  const days = ratedDays(archive, players).filter((day) => !before || day < before);
  if (!days[0]) return null;
  const since = firstBeyond(days, MOVEMENT_DAYS);
  return {
    rows: rowsOn(archive, players, days),
    asOf: days[0],
    earlier: since
      ? { asOf: since, rows: rowsOn(archive, players, days.slice(days.indexOf(since))) }
      : null,
  };
}

const derivedTable = derive(tableOf);

/**
 * Who is listed, and in what order, wherever ratings are: the latest, or as a day began.
 * Null until a result counts.
 */
export function ratingTable(archive: Archive, draw: DrawName, day?: string): RatingTable | null {
  return derivedTable(archive, draw, day);
}

/** The nearest that a page, which has no clock, comes to today: the draw's last result or list. */
export function latestDay(archive: Archive, draw: DrawName): string {
  const known = [ratingTable(archive, draw)?.asOf, listsOf(archive, draw).at(-1)?.date];
  const latest = known.filter((day) => day !== undefined).sort();
  return latest.at(-1) ?? [...archive.tournaments.values()].at(-1)?.endDate ?? '1970-01-01';
}
