import type { Catalogue, CatalogueTournament, MenuYears } from '../../api/records/catalogue.ts';
import { MENU_YEARS_FILE, menuTournamentsFile } from '../../site/menu-files.ts';
import { tournamentPath } from '../../site/page-urls.ts';
import { compareText } from '../../squash/match.ts';
import type { Tournament } from '../../squash/model.ts';
import { levelLabel } from '../../squash/tour/levels.ts';
import { tournamentIdsOf, yearsOf } from '../tournaments/years.ts';
import { yearOf } from '../dates.ts';
import type { Site } from '../site.ts';
import { manyPages, onePage } from '../route.ts';
import { PATHS } from '../../site/paths.ts';

function catalogued(tournament: Tournament): CatalogueTournament {
  const level = levelLabel(tournament);
  return {
    tourn_id: tournament.id,
    name: tournament.name,
    year: yearOf(tournament),
    tFormat: tournament.format,
    url: tournamentPath(tournament),
    ...(level && { level }),
  };
}

export function catalogueView({ archive, settings }: Site): Catalogue {
  return {
    current_tourn_id: settings.current_tourn_id,
    tournaments: [...archive.tournaments.values()].reverse().map(catalogued),
    players: [...archive.players.values()]
      .sort((a, b) => compareText(a.id, b.id))
      .map(({ id, name }) => ({ id_name: id, name })),
  };
}

export const CATALOGUE = onePage(PATHS.catalogue, catalogueView);

export const MENU_YEARS = onePage(MENU_YEARS_FILE, ({ archive, settings }): MenuYears => {
  const current = archive.tournaments.get(settings.current_tourn_id ?? 0);
  return { current: current ? catalogued(current) : null, years: yearsOf(archive).toReversed() };
});

export const MENU_TOURNAMENTS = manyPages({
  pattern: menuTournamentsFile('[year]'),
  items: ({ archive }) => yearsOf(archive),
  address: menuTournamentsFile,
  view: ({ archive }, { year }) =>
    tournamentIdsOf(archive, Number(year))
      .map((id) => catalogued(archive.tournaments.get(id)!))
      .reverse(),
});
