import { atom, computed } from 'nanostores';
import type { Catalogue, CatalogueTournament, MenuYears } from '../api/records/catalogue.ts';
import { MENU_YEARS_FILE, menuTournamentsFile } from '../site/menu-files.ts';
import { href } from '../site/paths.ts';
import { includeInSnapshots, log } from './log.ts';

type Players = Catalogue['players'];
type TournamentList = Omit<Catalogue, 'players'>;

/** Each year's tournaments, newest first, once they have been asked for. */
export type TournamentsByYear = Record<string, CatalogueTournament[] | 'loading' | 'failed'>;

export const $players = atom<Players>([]);
export const $years = atom<MenuYears>({ current: null, years: [] });
export const $tournamentsByYear = atom<TournamentsByYear>({});

export const $playersArrived = atom(false);
export const $tournamentsArrived = atom(false);
export const $tournamentsFailed = atom(false);
export const $allArrived = computed(
  [$playersArrived, $tournamentsArrived],
  (players, tournaments) => players && tournaments,
);

const $selectedId = atom<number | null>(null);
includeInSnapshots('selectedTournament', $selectedId);

export const $selectedTournament = computed(
  [$tournamentsByYear, $selectedId],
  (byYear, id): CatalogueTournament | undefined =>
    Object.values(byYear)
      .flatMap((list) => (Array.isArray(list) ? list : []))
      .find(({ tourn_id }) => tourn_id === id),
);

export function selectTournament(id: number | null): void {
  $selectedId.set(id);
}

export async function loadPlayers(source: Promise<Players>): Promise<void> {
  try {
    $players.set(await source);
    $playersArrived.set(true);
  } catch (cause) {
    log('data', `The players did not load: ${cause}`);
  }
}

async function flagArrival(load: () => Promise<void>): Promise<void> {
  $tournamentsArrived.set(false);
  $tournamentsFailed.set(false);
  try {
    await load();
    $tournamentsArrived.set(true);
  } catch (cause) {
    $tournamentsFailed.set(true);
    log('data', `The tournaments did not load: ${cause}`);
  }
}

/** The owner's list is newer than the release's, so no part of that replaces it. */
let hasWholeList = false;

export function loadTournaments(source: Promise<TournamentList>): Promise<void> {
  return flagArrival(async () => {
    const { current_tourn_id, tournaments } = await source;
    const years = [...new Set(tournaments.map(({ year }) => year))].sort((a, b) => b - a);
    const current = tournaments.find(({ tourn_id }) => tourn_id === current_tourn_id) ?? null;
    const lists = years.map((year) => [year, tournaments.filter((each) => each.year === year)]);
    hasWholeList = true;
    $tournamentsByYear.set(Object.fromEntries(lists));
    $years.set({ current, years });
  });
}

/** The release's own files serve a visitor, so the menu works while the API is down. */
async function fetchPart<Part>(file: string): Promise<Part> {
  const response = await fetch(href(file));
  if (!response.ok) throw new Error('The list of tournaments did not load. Try again.');
  return (await response.json()) as Part;
}

export function loadYears(): Promise<void> {
  return flagArrival(async () => {
    const years = await fetchPart<MenuYears>(MENU_YEARS_FILE);
    if (!hasWholeList) $years.set(years);
  });
}

/** Fetches a year's tournaments once, and again only after a failure. */
export async function loadYear(year: string): Promise<void> {
  const known = $tournamentsByYear.get()[year];
  if (hasWholeList || (known && known !== 'failed')) return;
  function keep(list: TournamentsByYear[string]): void {
    if (!hasWholeList) $tournamentsByYear.set({ ...$tournamentsByYear.get(), [year]: list });
  }
  keep('loading');
  try {
    keep(await fetchPart(menuTournamentsFile(year)));
  } catch (cause) {
    keep('failed');
    log('data', `The tournaments of ${year} did not load: ${cause}`);
  }
}
