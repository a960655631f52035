import { createRouter, getPagePath } from '@nanostores/router';
import type { ParamsArg } from '@nanostores/router';
import { href } from '../../api/paths.ts';

const PATTERNS = {
  desk: '/admin',
  paste: '/admin/paste',
  insert: '/admin/insert/:id',
  update: '/admin/update/:id',
  matches: '/admin/matches/:id?',
  tournaments: '/admin/tournaments/:id?',
  players: '/admin/players/:id?',
  inbox: '/admin/inbox',
  trash: '/admin/trash',
  site: '/admin/site',
  publishing: '/admin/publishing',
  more: '/admin/more',
} as const;
export type ScreenName = keyof typeof PATTERNS;

/** A plain link to any of these changes the screen without loading a page. */
export const $route = createRouter(
  Object.fromEntries(
    Object.entries(PATTERNS).map(([name, pattern]) => [name, href(pattern)]),
  ) as typeof PATTERNS,
);

export function adminLink<Name extends ScreenName>(
  name: Name,
  ...params: ParamsArg<typeof PATTERNS, Name>
): string {
  return getPagePath($route, name, ...params);
}
