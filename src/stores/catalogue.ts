import { atom, computed } from 'nanostores';
import type { Catalogue, CatalogueTournament } from '../api/records/catalogue.ts';
import { href, PATHS } from '../site/paths.ts';
import { includeInSnapshots, log } from './log.ts';

type Players = Catalogue['players'];
type TournamentList = Omit<Catalogue, 'players'>;

export const $players = atom<Players>([]);
export const $tournamentList = atom<TournamentList>({ current_tourn_id: null, tournaments: [] });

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
  [$tournamentList, $selectedId],
  ({ tournaments }, id): CatalogueTournament | undefined =>
    tournaments.find(({ tourn_id }) => tourn_id === id),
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

export async function loadTournaments(source: Promise<TournamentList>): Promise<void> {
  $tournamentsArrived.set(false);
  $tournamentsFailed.set(false);
  try {
    const { current_tourn_id, tournaments } = await source;
    $tournamentList.set({ current_tourn_id, tournaments });
    $tournamentsArrived.set(true);
  } catch (cause) {
    $tournamentsFailed.set(true);
    log('data', `The tournaments did not load: ${cause}`);
  }
}

async function fetchCatalogue(): Promise<Catalogue> {
  const response = await fetch(href(PATHS.catalogue));
  if (!response.ok) throw new Error('The list of tournaments did not load. Try again.');
  return (await response.json()) as Catalogue;
}

/** Loads both lists from the release's own file, so the menu works while the API is down. */
export async function loadCatalogue(): Promise<void> {
  const catalogue = fetchCatalogue();
  await Promise.all([
    loadPlayers(catalogue.then(({ players }) => players)),
    loadTournaments(catalogue),
  ]);
}
