import { derive } from '../../squash/reactive/derive.ts';
import type { Site } from '../site.ts';

/* A page that reads articles through these is spared by changes to the others. */

const byId = derive((site: Site) => new Map(site.articles.map((each) => [each.id, each])));
const byTournament = derive((site: Site) => Map.groupBy(site.articles, ({ tourn_id }) => tourn_id));

export const articleOf = derive((site: Site, id: number) => byId(site).get(id));

/** Newest first. */
export const articlesAbout = derive(
  (site: Site, tournamentId: number) => byTournament(site).get(tournamentId) ?? [],
);
