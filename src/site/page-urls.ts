import type { Match, Tournament } from '../squash/model.ts';
import { slugify } from '../squash/text/slug.ts';
import { previewPath } from './id-urls.ts';
import { PATHS } from './paths.ts';
import { remembered } from '../squash/remember.ts';

export * from './id-urls.ts';

const tournamentSlug = remembered((name: string): string => slugify(name) || 'tournament');

export function tournamentPath({ id, name }: Pick<Tournament, 'id' | 'name'>): string {
  return `/matches/${id}/${tournamentSlug(name)}`;
}

export function matchPath({ id, tournamentId, when, one, two }: Match): string {
  return previewPath({ id, tournamentId, day: when.day, oneId: one.playerId, twoId: two.playerId });
}

export function yearPath(year: number | '[year]'): string {
  return `${PATHS.tournaments}/${year}`;
}

/** A day's play, by the venues' dates. */
export function dayPath(day: string): string {
  return `/day/${day}`;
}

export function articlePath({ id, title }: { id: number; title: string }): string {
  return `${PATHS.articles}/${id}/${slugify(title) || 'article'}`;
}
