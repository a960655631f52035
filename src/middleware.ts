import type { MiddlewareHandler } from 'astro';
import { apiOrigin } from './site/origins.ts';
import { href, PATHS } from './site/paths.ts';
import { readVisitCounter } from './site/visit-counter.ts';
import { startHeadWith, withContentPolicy } from './views/shell/content-policy.ts';

const OWNER_PATHS: string[] = [PATHS.admin, PATHS.debug];

/** A plain file host answers `/admin/update/3` with the 404 page, so that page redirects too. */
const REDIRECTING_ROUTES: string[] = [...OWNER_PATHS, '/404'];

/** The session's cookie works only at the API's origin, whose server has these pages as well. */
function ownerRedirectScript(apiUrl: string): string {
  const api = JSON.stringify(apiUrl);
  const folders = JSON.stringify(OWNER_PATHS.map((path) => `${href(path)}/`));
  const isOwners = `${folders}.some(f=>(l.pathname+"/").startsWith(f))`;
  return `{let l=location;if(l.origin!=${api}&&${isOwners})l.replace(${api}+l.pathname+l.search+l.hash)}`;
}

/** Finishes each page as it is rendered. */
export const onRequest: MiddlewareHandler = async ({ routePattern, locals }, next) => {
  const response = await next();
  if (!response.headers.get('content-type')?.startsWith('text/html')) return response;

  const apiUrl = apiOrigin();
  let html = await response.text();
  if (apiUrl && REDIRECTING_ROUTES.includes(routePattern)) {
    html = startHeadWith(html, `<script>${ownerRedirectScript(apiUrl)}</script>`);
  }
  // A counter would be told a draft's private address.
  const isCounted = !OWNER_PATHS.includes(routePattern) && !('isDraft' in locals);
  const counter = isCounted ? readVisitCounter(process.env.VISIT_COUNTER ?? '') : null;
  // Hot reload adds styles in the browser, which a policy would refuse.
  const page = import.meta.env.DEV ? html : withContentPolicy(html, apiUrl, counter);
  // Bytes are read back sooner than text, which a Response encodes in its stream.
  return new Response(Buffer.from(page), response);
};
