import { type Archive } from '../archive.ts';
import { storedPlaces } from '../draws/bracket/of-draw.ts';
import { DRAW_NAMES, type DrawName, type Player, type Tournament } from '../model.ts';
import { derive } from '../reactive/derive.ts';
import { rulesOf } from '../rules/rounds.ts';

/** A player's place in a stored draw, which she holds before she has a match. */
export interface Entry {
  tournament: Tournament;
  draw: DrawName;
  seed: string | null;
}

const entriesByPlayer = derive((archive: Archive) => {
  const entries = [...archive.tournaments.values()].flatMap((tournament) =>
    DRAW_NAMES.flatMap((draw) =>
      (storedPlaces(rulesOf(tournament, draw)) ?? []).flatMap((place) =>
        place && place !== 'bye' ? { ...place, tournament, draw } : [],
      ),
    ),
  );
  return Map.groupBy(entries, ({ playerId }) => playerId);
});

/** Oldest first. */
export const entriesOf = derive(
  (archive: Archive, playerId: string): readonly Entry[] =>
    entriesByPlayer(archive).get(playerId) ?? [],
);

/** A player known only from a draft is in no match or draw here, and must not show anywhere. */
export const hasPage = derive(
  (archive: Archive, playerId: string): boolean =>
    archive.careerOf(playerId).length > 0 || entriesOf(archive, playerId).length > 0,
);

export const playersWithPages = derive((archive: Archive): readonly Player[] =>
  [...archive.players.values()].filter(({ id }) => hasPage(archive, id)),
);
