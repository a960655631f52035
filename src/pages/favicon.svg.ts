import { drawFavicon } from '../views/shell/draw-icon.ts';
import { FAVICON } from '../views/shell/icons.ts';
import { endpointOf } from '../views/site-source.ts';

export const GET = endpointOf(
  FAVICON,
  async (icon) =>
    new Response(await drawFavicon(icon), { headers: { 'content-type': 'image/svg+xml' } }),
);
