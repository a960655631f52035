import { ApiError, noLongerThere } from '../../api/errors.ts';
import type { PlayerRecord } from '../../api/records/player.ts';
import { placedPlayers, playerIn } from '../../api/rules/record-rules.ts';
import type { DrawRecord } from '../../api/records/tournament.ts';
import type { Store } from '../db/store.ts';
import { matchTitle } from '../matches/read.ts';
import { refuseIfItHasMatches } from '../matches/trash.ts';
import { removeRanks } from '../rankings/players.ts';
import { saveEarlierRecord } from './save.ts';

export function playerAt(store: Store, idName: string): PlayerRecord {
  const player = store.players.get(idName);
  if (player) return player;
  const forPrograms = `There is no player "${idName}".`;
  throw new ApiError('not_found', noLongerThere('player'), { forPrograms });
}

function vacateDrawPlace(
  tournament: string,
  draw: DrawRecord,
  idName: string,
  heirId?: string,
): void {
  if (heirId && placedPlayers(draw).includes(heirId)) {
    throw new ApiError(
      'clash',
      `They cannot be one player: each has a place in the draw of ${tournament}. Correct the draw first.`,
    );
  }
  draw.places = draw.places?.map((place) => {
    const player = playerIn(place);
    if (player?.id_name !== idName) return place;
    return heirId ? { ...player, id_name: heirId } : null;
  });
}

/** Gives a player's places in groups and draws to another, or else leaves them empty. It may keep to some tournaments. */
export function vacatePlaces(store: Store, idName: string, heirId?: string, only?: number[]): void {
  for (const { tourn_id, url, ...fields } of store.tournaments.all()) {
    if (only && !only.includes(tourn_id)) continue;
    const groups = Object.values(fields.draws).flatMap((draw) => draw.groups);
    const own = groups.filter(({ players }) => players.includes(idName));
    for (const group of own) {
      const players = group.players.flatMap((each) => (each === idName ? (heirId ?? []) : each));
      group.players = [...new Set(players)];
    }
    const placedIn = Object.values(fields.draws).filter((draw) =>
      placedPlayers(draw).includes(idName),
    );
    for (const draw of placedIn) vacateDrawPlace(fields.name, draw, idName, heirId);
    if (own.length > 0 || placedIn.length > 0) store.tournaments.put(tourn_id, fields);
  }
}

/** The player's places in groups and draws, ranks and earlier records go too. */
export function deletePlayer(store: Store, idName: string): void {
  const { name, earlier_records } = playerAt(store, idName);
  const naming = new Set(store.players.matchesNaming(idName));
  const trashed = store.matches.inTrash().filter(({ id }) => naming.has(id));
  refuseIfItHasMatches(name, store.matches.ofPlayer(idName), trashed);
  const [former] = [...naming].flatMap((id) => store.matches.get(id) ?? []);
  if (former) {
    throw new ApiError(
      'clash',
      `${name} is named by a statement or an earlier pick in ${matchTitle(store, former)}. Remove the statement, or merge ${name} into the player who was meant.`,
    );
  }

  vacatePlaces(store, idName);
  removeRanks(store, idName);
  for (const { opponent } of earlier_records) {
    const pair = { id_name_one: idName, id_name_two: opponent };
    saveEarlierRecord(store, { ...pair, wins_one: 0, wins_two: 0, remove: true });
  }
  store.players.remove(idName);
}
