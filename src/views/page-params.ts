import { matchPath, tournamentSlug } from '../api/page-urls.ts';
import type { Site } from './site.ts';

export interface PageParams {
  params: Record<string, string | undefined>;
}

export function matchListParams({ archive }: Site): PageParams[] {
  return [...archive.tournaments.values()].map(({ id, name }) => ({
    params: { id: String(id), slug: tournamentSlug(name) },
  }));
}

export function previewParams({ archive }: Site): PageParams[] {
  return [...archive.matches.values()].map((match) => {
    const [id, tournament, date, matchup] = matchPath(match).split('/').slice(2);
    return { params: { id, tournament, date, matchup } };
  });
}
