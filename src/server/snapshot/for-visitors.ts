import { visitorsView } from '../../api/fields/field.ts';
import { PLAYER_FIELDS } from '../../api/fields/player.ts';
import { TOURNAMENT_FIELDS } from '../../api/fields/tournament.ts';
import type { PlayerRecord } from '../../api/records/player.ts';
import type { Snapshot } from '../../api/records/snapshot.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { textsIn } from '../../api/writing/marks.ts';
import type { Store } from '../db/store.ts';
import { missingPictures } from '../pictures/picture-folder.ts';

/* Records as visitors get them: their public fields, with no trace of a player who is only in drafts. */

const playerView = visitorsView(PLAYER_FIELDS);
const tournamentView = visitorsView(TOURNAMENT_FIELDS);

export function playersForVisitors(
  store: Store,
  players: PlayerRecord[],
  hidden = store.listings.hidden(),
): PlayerRecord[] {
  return players
    .filter(({ id_name }) => !hidden.has(id_name))
    .map(playerView)
    .map((player) => ({
      ...player,
      earlier_records: player.earlier_records.filter(({ opponent }) => !hidden.has(opponent)),
    }));
}

export function tournamentsForVisitors(
  store: Store,
  tournaments: TournamentRecord[],
): TournamentRecord[] {
  const hidden = store.listings.hidden();
  return tournaments.map(tournamentView).map((tournament) => {
    const draws = structuredClone(tournament.draws);
    for (const group of Object.values(draws).flatMap((draw) => draw.groups)) {
      group.players = group.players.filter((idName) => !hidden.has(idName));
    }
    return { ...tournament, draws };
  });
}

export function snapshotForVisitors(store: Store, snapshot: Snapshot): Snapshot {
  const { since, removed } = snapshot;
  const hidden = store.listings.hidden();
  const gone = [
    ...removed.players.filter((idName) => !hidden.has(idName)),
    ...(since === null ? [] : store.listings.hiddenSince(since)),
  ];
  const missing_pictures = missingPictures(store.dataDir, textsIn(snapshot));
  return {
    ...snapshot,
    ...(missing_pictures.length > 0 && { missing_pictures }),
    players: playersForVisitors(store, snapshot.players),
    tournaments: tournamentsForVisitors(store, snapshot.tournaments),
    removed: { ...removed, players: gone.sort() },
  };
}
