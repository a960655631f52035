import { tournamentIds, type Archive } from '../../squash/archive.ts';
import type { Tournament } from '../../squash/model.ts';
import { entriesOf, playersWithPages } from '../../squash/players/entries.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { addDays } from '../../squash/time/venue-day.ts';
import { idBaseOf, playerCalendarPath, SEASON_CALENDAR_PATH } from '../feeds/addresses.ts';
import { eventsOf, type CalendarView } from '../feeds/calendar.ts';
import { manyPages, onePage } from '../route.ts';
import type { Site } from '../site.ts';
import { isFresh } from '../spoilers/index.ts';

const DAYS_IN_YEAR = 365;

/** Oldest first: all that is fresh, and the year that led up to the last one that is not. */
const seasonIds = derive((site: Site): number[] => {
  const ids = tournamentIds(site.archive);
  const endOf = (id: number): string => (site.archive.tournaments.get(id) as Tournament).endDate;
  const lastPast = ids.findLast((id) => !isFresh(site, { id }));
  const since = lastPast === undefined ? '' : addDays(endOf(lastPast), -DAYS_IN_YEAR);
  return ids.filter((id) => endOf(id) > since);
});

/** The season's tournaments, and the matches of those that are fresh. */
export function seasonCalendarView(site: Site): CalendarView {
  const { archive, settings } = site;
  return {
    idBase: idBaseOf(settings),
    name: settings.name,
    events: seasonIds(site).flatMap((id) =>
      eventsOf(site, id, isFresh(site, { id }) ? archive.matchesIn(id) : []),
    ),
  };
}

/** A subscriber cannot be told that a player was merged, so her former addresses stay. */
const mergedInto = derive(
  (archive: Archive) =>
    new Map(
      [...archive.players.values()].flatMap(({ id, formerIds = [] }) =>
        formerIds.map((former) => [former, id]),
      ),
    ),
);

/**
 * Her fresh tournaments and the last one before them, with her matches in each. That keeps the file
 * small, and never empty between her events: a calendar with no event is not a valid one.
 */
export function playerCalendarView(site: Site, address: string): CalendarView | null {
  const { archive, settings } = site;
  const player =
    archive.players.get(address) ?? archive.players.get(mergedInto(archive).get(address) ?? '');
  if (!player) return null;
  const played = archive.careerOf(player.id).map(({ tournamentId }) => tournamentId);
  const entered = entriesOf(archive, player.id).map(({ tournament }) => tournament.id);
  const ids = [...new Set([...played, ...entered])];
  const isPast = (id: number): boolean => !isFresh(site, { id });
  const lastPast = played.findLast(isPast) ?? entered.findLast(isPast);
  return {
    idBase: idBaseOf(settings),
    name: `${player.name} | ${settings.name}`,
    events: ids
      .filter((id) => id === lastPast || !isPast(id))
      .flatMap((id) =>
        eventsOf(
          site,
          id,
          archive.careerOf(player.id).filter(({ tournamentId }) => tournamentId === id),
        ),
      ),
  };
}

export const SEASON_CALENDAR = onePage(SEASON_CALENDAR_PATH, seasonCalendarView);

export const PLAYER_CALENDAR = manyPages({
  pattern: playerCalendarPath('[id]'),
  items: ({ archive }) => [
    ...new Set(playersWithPages(archive).flatMap(({ id, formerIds = [] }) => [id, ...formerIds])),
  ],
  address: playerCalendarPath,
  view: (site, { id = '' }) => playerCalendarView(site, id),
});
