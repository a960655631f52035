import { SEARCH_MATCHES } from '../../../views/search/matches-by-year.ts';
import { endpointOf, staticPathsOf } from '../../../views/site-source.ts';

export const getStaticPaths = staticPathsOf(SEARCH_MATCHES);
export const GET = endpointOf(SEARCH_MATCHES);
