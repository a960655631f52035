import type { Catalogue } from '../../api/records/catalogue.ts';
import { tournamentPath } from '../../site/page-urls.ts';
import { compareText } from '../../squash/match.ts';
import { yearOf } from '../dates.ts';
import type { Site } from '../site.ts';
import { onePage } from '../route.ts';
import { PATHS } from '../../site/paths.ts';

export function catalogueView({ archive, settings }: Site): Catalogue {
  return {
    current_tourn_id: settings.current_tourn_id,
    tournaments: [...archive.tournaments.values()].reverse().map((tournament) => ({
      tourn_id: tournament.id,
      name: tournament.name,
      year: yearOf(tournament),
      tFormat: tournament.format,
      url: tournamentPath(tournament),
    })),
    players: [...archive.players.values()]
      .sort((a, b) => compareText(a.id, b.id))
      .map(({ id, name }) => ({ id_name: id, name })),
  };
}

export const CATALOGUE = onePage(PATHS.catalogue, catalogueView);
