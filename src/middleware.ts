import type { MiddlewareHandler } from 'astro';
import { startHeadWith, withContentPolicy } from './views/content-policy.ts';
import { ownerRedirectScript, REDIRECTING_ROUTES } from './views/owner-origin.ts';

/** Finishes each page as it is rendered. */
export const onRequest: MiddlewareHandler = async ({ routePattern }, next) => {
  const response = await next();
  if (!response.headers.get('content-type')?.startsWith('text/html')) return response;

  const apiUrl: string | undefined = import.meta.env.PUBLIC_API_URL;
  let html = await response.text();
  if (apiUrl && REDIRECTING_ROUTES.includes(routePattern)) {
    html = startHeadWith(html, `<script>${ownerRedirectScript(apiUrl)}</script>`);
  }
  // Hot reload adds styles in the browser, which a policy would refuse.
  return new Response(import.meta.env.DEV ? html : withContentPolicy(html, apiUrl), response);
};
