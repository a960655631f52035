import { eachTournament, tournamentOf, type Archive } from '../../squash/archive.ts';
import { countingDay } from '../../squash/forecast/batches.ts';
import type { RatingAfter, Step } from '../../squash/forecast/history.ts';
import { historyBefore } from '../../squash/forecast/index.ts';
import { dayNumber, dayText, POINTS_A_UNIT } from '../../squash/forecast/rating.ts';
import { anchorOf, shownRating, type ShownRating } from '../../squash/forecast/shown-rating.ts';
import { compareText } from '../../squash/match.ts';
import type { DrawName, Player } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';

const LISTED_FOR_DAYS = 365;
const MOVEMENT_DAYS = 90;
/** An off-season. A longer gap is the archive's, and says nothing of who has left the tour. */
const LONGEST_GAP_DAYS = 60;

export interface RatedPlayer {
  player: Player;
  rating: ShownRating;
  /** Shared by those level to the point, which is finer than ratings are shown. */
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

/** Of steps from the newest back, how many lie within this many days of the first. */
function countWithin(steps: { day: number }[], span: number): number {
  let passed = 0;
  const beyond = steps.findIndex(({ day }, index) => {
    passed += Math.min((steps[index - 1]?.day ?? day) - day, LONGEST_GAP_DAYS);
    return passed > span;
  });
  return beyond < 0 ? steps.length : beyond;
}

/** Apart, since a new result leaves the earlier table alone. */
const rowsBefore = derive(
  (archive: Archive, draw: DrawName, day: string | undefined): RatedPlayer[] => {
    const steps = ratedSteps(archive, draw, day);
    const latest = new Map<string, RatingAfter>();
    for (const { ratings } of steps.slice(0, countWithin(steps, LISTED_FOR_DAYS)))
      for (const [id, rating] of ratings) if (!latest.has(id)) latest.set(id, rating);
    const anchor = anchorOf(archive, draw);
    const rated = [...latest]
      .flatMap(([id, rating]) => {
        const player = archive.players.get(id);
        const level = Math.round(POINTS_A_UNIT * (rating.strength - anchor));
        return player?.draw === draw ? { player, rating: shownRating(rating, anchor), level } : [];
      })
      .sort((a, b) => b.level - a.level || compareText(a.player.id, b.player.id));
    let place = 0;
    return rated.map(({ player, rating, level }, index) => {
      if (level !== rated[index - 1]?.level) place = index + 1;
      return { player, rating, place };
    });
  },
);

/** Those that changed a rating, newest first. */
function ratedSteps(archive: Archive, draw: DrawName, before?: string): Step[] {
  return historyBefore(archive, draw, before)
    .stepsBefore(before ? dayNumber(before) : Infinity)
    .filter(({ ratings }) => ratings.size > 0)
    .reverse();
}

function tableOf(archive: Archive, draw: DrawName, before: string | undefined): RatingTable | null {
  const steps = ratedSteps(archive, draw, before);
  if (!steps[0]) return null;
  const earlier = steps[countWithin(steps, MOVEMENT_DAYS)];
  return {
    rows: rowsBefore(archive, draw, before),
    asOf: dayText(steps[0].day),
    earlier: earlier
      ? { asOf: dayText(earlier.day), rows: rowsBefore(archive, draw, dayText(earlier.day + 1)) }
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

const playersByDay = eachTournament((matches, archive) => {
  const played = matches.filter(({ outcome }) => outcome.status === 'played');
  return [...Map.groupBy(played, ({ draw }) => draw)].flatMap(([draw, ofDraw]) =>
    [...Map.groupBy(ofDraw, (match) => countingDay(match, tournamentOf(archive, match)))].map(
      ([day, ofDay]) => ({
        draw,
        day: dayNumber(day),
        ids: new Set(ofDay.flatMap(({ one, two }) => [one.playerId, two.playerId])),
      }),
    ),
  );
});

/**
 * How many a table may list, with or without the results that count from a day on. It works out no
 * rating, because every save waits for the site's pages to be listed.
 */
export function mostListed(archive: Archive, draw: DrawName, from: string | undefined): number {
  const days = playersByDay(archive)
    .flat()
    .filter((each) => each.draw === draw)
    .sort((a, b) => b.day - a.day);
  const first = from ? dayNumber(from) : Infinity;
  const settled = days.filter(({ day }) => day < first);
  const count = days.length - settled.length + countWithin(settled, LISTED_FOR_DAYS);
  return new Set(days.slice(0, count).flatMap(({ ids }) => [...ids])).size;
}
