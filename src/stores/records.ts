import { computed } from 'nanostores';
import type { Output } from '../api/call-types.ts';
import type { Catalogue } from '../api/records/catalogue.ts';
import type { PlayerRecord } from '../api/records/player.ts';
import type { TournamentRecord } from '../api/records/tournament.ts';
import { compareText } from '../squash/match.ts';
import { cached } from './cache.ts';
import { loadPlayers, loadTournaments } from './catalogue.ts';
import { LIST_KEYS, ownerCall } from './owner-call.ts';

/* The owner's lists, whole and from the API. They also fill the catalogue and raise its flags. */

type Calendar = [TournamentRecord[], Output<'getSite'>];

function catalogued([records, site]: Calendar): Omit<Catalogue, 'players'> {
  return {
    current_tourn_id: site.current_tourn_id,
    tournaments: records.map(({ tourn_id, name, end_date, tFormat, url }) => {
      return { tourn_id, name, year: Number(end_date.slice(0, 4)), tFormat, url };
    }),
  };
}

async function fetchCalendar(): Promise<Calendar> {
  const [records, site] = await Promise.all([ownerCall('getTournaments'), ownerCall('getSite')]);
  records.sort((a, b) => compareText(b.end_date, a.end_date) || b.tourn_id - a.tourn_id);
  return [records, site];
}

const $players = cached(LIST_KEYS.players, async () => {
  const players = ownerCall('getPlayers');
  await loadPlayers(players);
  return players;
});

const $calendar = cached(LIST_KEYS.tournaments, async () => {
  const calendar = fetchCalendar();
  await loadTournaments(calendar.then(catalogued));
  return calendar;
});

/** How each list's loading stands. */
export const $lists = computed([$calendar, $players], (tournaments, players) => {
  return { tournaments, players };
});

export const $playerRecords = computed($players, ({ value }): PlayerRecord[] => value ?? []);
/** Newest first. */
export const $tournamentRecords = computed($calendar, ({ value }) => value?.[0] ?? []);
export const $siteSettings = computed($calendar, ({ value }) => value?.[1] ?? null);
/** What the owner's screens open on. An empty tournament waits until another's final is entered. */
export const $workingTournamentId = computed(
  $siteSettings,
  (site) => site?.unfinished_tourn_id ?? site?.current_tourn_id ?? null,
);
