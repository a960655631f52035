import { computed } from 'nanostores';
import type { Catalogue, CatalogueTournament } from '../../api/records/catalogue.ts';
import { href, PATHS } from '../../site/paths.ts';
import { $tournamentList } from '../../stores/catalogue.ts';

export interface RouteRequest {
  link: string;
  params?: Record<string, string> | undefined;
}

export interface MenuItem extends Partial<RouteRequest> {
  label: string;
  childMenu?: MenuItem[];
  grandChildMenu?: MenuItem[];
}

export interface MenuConfiguration {
  parentMenu: MenuItem[];
}

export const BACK_LABEL = 'Back';
export const TOURNAMENTS_LABEL = 'Tournaments';

function yearItems(tournaments: CatalogueTournament[]): MenuItem[] {
  const years = [...new Set(tournaments.map(({ year }) => year))].sort((a, b) => b - a);
  return years.map((year) => ({
    label: String(year),
    grandChildMenu: tournaments
      .filter((tournament) => tournament.year === year)
      .map(({ name, url }) => ({ label: name, link: url })),
  }));
}

/** Without a catalogue, both tournament entries lead to the page that lists them. */
export function menuOf({
  current_tourn_id,
  tournaments,
}: Omit<Catalogue, 'players'>): MenuConfiguration {
  const current = tournaments.find(({ tourn_id }) => tourn_id === current_tourn_id);
  return {
    parentMenu: [
      { label: BACK_LABEL },
      { label: 'Home', link: PATHS.home },
      { label: 'Current Tournament', link: current?.url ?? PATHS.tournaments },
      { label: TOURNAMENTS_LABEL, link: PATHS.tournaments, childMenu: yearItems(tournaments) },
      { label: 'Today', link: PATHS.today },
      { label: 'Articles', link: PATHS.articles },
      { label: 'Players', link: PATHS.players },
      { label: 'Ratings', link: PATHS.ratings },
      { label: 'Record', link: PATHS.record },
      { label: 'About', link: PATHS.about },
      { label: 'Contact', link: PATHS.contact },
    ],
  };
}

export const $menuConfiguration = computed($tournamentList, menuOf);

export function itemsUnder(item: MenuItem | undefined): MenuItem[] {
  return item?.childMenu ?? item?.grandChildMenu ?? [];
}

/** Whether the item, or one under it, links to one of these paths. */
export function isActive(item: MenuItem, paths: string[]): boolean {
  if (item.link !== undefined && paths.includes(item.link)) return true;
  return itemsUnder(item).some((under) => isActive(under, paths));
}

export function addressOf({ link, params }: RouteRequest): string {
  const query = new URLSearchParams(params).toString();
  return href(query ? link.replace(/(?=#)|$/, `?${query}`) : link);
}
