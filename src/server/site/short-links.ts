import { badField } from '../../api/errors.ts';
import { isPublic } from '../../api/rules/record-rules.ts';
import { playerPath } from '../../site/page-urls.ts';
import { basePathOf, PATHS } from '../../site/paths.ts';
import {
  shortPathOf,
  targetOfCode,
  targetOfPath,
  type LinkTarget,
} from '../../site/short-links.ts';
import type { Handlers } from '../http/handler.ts';
import { livePath } from '../publishing/live-release.ts';
import type { Services } from '../services.ts';

function publishedPath(
  { store, publishing }: Services,
  target: LinkTarget | null,
): string | undefined {
  if (!target || target.kind === 'page') return target?.path;
  if (publishing.status().state === 'held') return livePath(publishing.liveFiles, target);
  if (target.kind === 'player') {
    const player = store.players.get(target.id) ?? store.players.successorOf(target.id);
    const hasPage = player && store.matches.ofPlayer(player.id_name).some(isPublic);
    return hasPage ? playerPath(player.id_name) : undefined;
  }
  if (target.kind === 'article') return store.articles.getPublished(target.id)?.url;
  if (target.kind === 'tournament') return store.tournaments.get(target.id)?.url;
  return store.matches.isPublished(target.id) ? store.matches.get(target.id)?.url : undefined;
}

/** The site is at its public address, and also wherever this request found it. */
function targetOfAddress(address: string, siteUrl: string, requestUrl: string): LinkTarget | null {
  const url = URL.parse(address, siteUrl);
  const ownHosts = [siteUrl, requestUrl].map((own) => new URL(own).host);
  if (!url || !/^https?:$/.test(url.protocol) || !ownHosts.includes(url.host)) return null;
  const base = basePathOf(siteUrl);
  if (`${url.pathname}/`.startsWith(`${base}/`))
    return targetOfPath(url.pathname.slice(base.length));
  // A record's own url is a path without the site's sub-path.
  return /^\/(?!\/)/.test(address) ? targetOfPath(url.pathname) : null;
}

export function shortLinkHandlers(services: Services): Handlers<'shortLinks'> {
  const { siteUrl } = services;
  return {
    getUniqueLink({ input, c }) {
      const target = targetOfAddress(input.urlAddress, siteUrl(), c.req.url);
      if (target && publishedPath(services, target))
        return { link: siteUrl() + shortPathOf(target) };
      throw badField('urlAddress', `Expected the address of a page of ${siteUrl()}.`);
    },
  };
}

/** Where a short link leads today; home if its page has gone. */
export function followShortLink(services: Services, code: string): string {
  const target = targetOfCode(code);
  // The live release knows whom it has merged, and sends an unknown player's address home.
  if (target?.kind === 'player' && services.publishing.status().state === 'held')
    return services.siteUrl() + playerPath(encodeURIComponent(target.id));
  return services.siteUrl() + (publishedPath(services, target) ?? PATHS.home);
}
