import { computed } from 'nanostores';
import type { MenuYears } from '../../api/records/catalogue.ts';
import { href, PATHS } from '../../site/paths.ts';
import { $tournamentsByYear, $years, type TournamentsByYear } from '../../stores/catalogue.ts';

export interface RouteRequest {
  link: string;
  params?: Record<string, string> | undefined;
}

export interface MenuItem extends Partial<RouteRequest> {
  label: string;
  /** A tournament's, shown under its name. */
  level?: string | undefined;
  childMenu?: MenuItem[];
  grandChildMenu?: MenuItem[];
}

export interface MenuConfiguration {
  parentMenu: MenuItem[];
}

export const BACK_LABEL = 'Back';
export const TOURNAMENTS_LABEL = 'Tournaments';

function tournamentItems(list: TournamentsByYear[string] = 'loading'): MenuItem[] {
  if (list === 'loading') return [{ label: 'Loading…' }];
  if (list === 'failed') return [{ label: 'Did not load. See all', link: PATHS.tournaments }];
  return list.map(({ name, url, level }) => ({ label: name, link: url, level }));
}

/** Without the years, both tournament entries lead to the page that lists them. */
export function menuOf(
  { current, years }: MenuYears,
  byYear: TournamentsByYear,
): MenuConfiguration {
  const yearItems = years.map((year) => ({
    label: String(year),
    grandChildMenu: tournamentItems(byYear[year]),
  }));
  return {
    parentMenu: [
      { label: BACK_LABEL },
      { label: 'Home', link: PATHS.home },
      { label: 'Current Tournament', link: current?.url ?? PATHS.tournaments },
      { label: TOURNAMENTS_LABEL, link: PATHS.tournaments, childMenu: yearItems },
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

export const $menuConfiguration = computed([$years, $tournamentsByYear], menuOf);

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
