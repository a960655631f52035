import { createRouter, type ParamsArg } from '@nanostores/router';
import { href } from '../../site/paths.ts';

const PATTERNS = {
  desk: '/admin',
  paste: '/admin/paste',
  draw: '/admin/draw',
  insert: '/admin/insert/:id',
  update: '/admin/update/:id',
  matches: '/admin/matches/:id?',
  tournaments: '/admin/tournaments/:id?',
  players: '/admin/players/:id?',
  rankings: '/admin/rankings/:id?',
  articles: '/admin/articles/:id?',
  inbox: '/admin/inbox',
  trash: '/admin/trash',
  site: '/admin/site',
  data: '/admin/data',
  restore: '/admin/restore',
  publishing: '/admin/publishing',
  more: '/admin/more',
} as const;
export type ScreenName = keyof typeof PATTERNS;

/** The router would match an optional id with a lookbehind, which Safari 16.0 refuses. */
function routeOf(pattern: string): string | RegExp {
  const [list = '', after] = pattern.split('/:id?');
  if (after === undefined) return pattern;
  return new RegExp(`^${list.replace(/[^\w/]/g, '\\$&')}(?:/(?<id>[^/]+))?$`, 'i');
}

export const $route = createRouter(
  Object.fromEntries(
    Object.entries(PATTERNS).map(([name, pattern]) => [name, routeOf(href(pattern))]),
  ) as typeof PATTERNS,
  // The router's own listener would also take the links to public pages.
  { links: false },
);

export function adminLink<Name extends ScreenName>(
  name: Name,
  ...[params]: ParamsArg<typeof PATTERNS, Name>
): string {
  const { id = '' } = (params ?? {}) as { id?: string | number };
  return href(PATTERNS[name].replace(/\/:id\??/, id === '' ? '' : `/${encodeURIComponent(id)}`));
}

/** Makes a plain link to another screen change the screen without loading a page. */
export function followAdminLink(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const isModified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || isModified || event.defaultPrevented || link.target || link.hash) return;
  if (!`${link.origin}${link.pathname}/`.startsWith(`${location.origin}${adminLink('desk')}/`))
    return;
  event.preventDefault();
  $route.open(link.href);
}
