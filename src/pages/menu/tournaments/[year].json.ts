import { MENU_TOURNAMENTS } from '../../../views/shell/catalogue.ts';
import { endpointOf, staticPathsOf } from '../../../views/site-source.ts';

export const getStaticPaths = staticPathsOf(MENU_TOURNAMENTS);
export const GET = endpointOf(MENU_TOURNAMENTS);
