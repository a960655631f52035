import { MANIFEST } from '../views/shell/icons.ts';
import { endpointOf } from '../views/site-source.ts';

export const GET = endpointOf(MANIFEST);
