import type { SiteRecord } from '../../api/records/site.ts';
import { siteOrigin } from '../../site/origins.ts';
import { href, PATHS } from '../../site/paths.ts';

export const SEASON_CALENDAR_PATH = '/calendar.ics';
export const calendarPath = (tournamentId: number): string => `/calendars/${tournamentId}.ics`;
export const playerCalendarPath = (playerId: string): string =>
  `/calendars/players/${playerId}.ics`;

export const SITE_CARD = 'site';
export const tournamentCardName = (id: number): string => `tournament-${id}`;
export const previewCardName = (id: number): string => `preview-${id}`;
export const cardPath = (name: string): string => `/cards/${name}.png`;

/** A path's public address, for whatever is read away from the site. */
export function absoluteUrl(path: string): string {
  return new URL(href(path), siteOrigin()).href;
}

/** What the ids in feeds and calendars start with. It has no last slash, and outlives a move. */
export function idBaseOf({ id_base }: SiteRecord): string {
  return id_base ?? absoluteUrl(PATHS.home).slice(0, -1);
}

/** Opens in a calendar app as a subscription, which follows changes as a download would not. */
export function subscriptionUrl(path: string): string {
  return absoluteUrl(path).replace(/^https?:/, 'webcal:');
}

/** Every player who has a page has one. */
export const playerSubscriptionUrl = (playerId: string): string =>
  subscriptionUrl(playerCalendarPath(playerId));
