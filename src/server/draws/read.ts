import type { DrawAddress, DrawWithChances, PlaceRecord } from '../../api/records/draw.ts';
import { toTournament } from '../../api/to-model.ts';
import type { Archive } from '../../squash/archive.ts';
import { bracketOfDraw, placesOf } from '../../squash/draws/bracket/of-draw.ts';
import { roundChances } from '../../squash/draws/bracket/round-chances.ts';
import { BOX_LEAGUE } from '../../squash/rules/formats.ts';
import type { DrawName, Tournament } from '../../squash/model.ts';
import { rulesOf } from '../../squash/rules/rounds.ts';
import type { Store } from '../db/store.ts';
import { tournamentAt } from '../tournaments/delete.ts';
import { toPlaceRecord } from './save.ts';

function inferredPlaces(archive: Archive, tournament: Tournament, draw: DrawName): PlaceRecord[] {
  if (rulesOf(tournament, draw).format === BOX_LEAGUE) return [];
  const places = placesOf(bracketOfDraw(archive, tournament, draw));
  if (places.every((place) => place === null || place === 'bye')) return [];
  return places.map((place) => (place && place !== 'bye' ? toPlaceRecord(place) : place));
}

/** All of it is public: a bracket is inferred from the published matches alone. */
export function readDraw(
  store: Store,
  archive: Archive,
  { tourn_id, draw }: DrawAddress,
): DrawWithChances {
  const record = tournamentAt(store, tourn_id);
  const tournament = archive.tournaments.get(tourn_id) ?? toTournament(record);
  const { places, credit = null } = record.draws[draw] ?? {};
  return {
    tourn_id,
    draw,
    stored: places !== undefined,
    places: places ?? inferredPlaces(archive, tournament, draw),
    credit,
    chances: roundChances(archive, tournament, draw).flatMap(({ playerId, title, reach }) =>
      playerId === null ? [] : { id_name: playerId, title, reach },
    ),
  };
}
