import { FORWARDING_PAGE, forwardingHtml } from '../views/host/forwarding-pages.ts';
import { endpointOf, staticPathsOf } from '../views/site-source.ts';

export const getStaticPaths = staticPathsOf(FORWARDING_PAGE);
export const GET = endpointOf(
  FORWARDING_PAGE,
  (to) => new Response(forwardingHtml(to), { headers: { 'content-type': 'text/html' } }),
);
