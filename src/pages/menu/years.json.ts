import { MENU_YEARS } from '../../views/shell/catalogue.ts';
import { endpointOf } from '../../views/site-source.ts';

export const GET = endpointOf(MENU_YEARS);
