import { drawIcon } from '../../views/shell/draw-icon.ts';
import { ICON } from '../../views/shell/icons.ts';
import { endpointOf, staticPathsOf } from '../../views/site-source.ts';

export const getStaticPaths = staticPathsOf(ICON);
export const GET = endpointOf(
  ICON,
  async ({ icon, size }) =>
    new Response(await drawIcon(icon, size), { headers: { 'content-type': 'image/png' } }),
);
