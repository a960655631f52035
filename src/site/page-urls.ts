import type { Match, Tournament } from '../squash/model.ts';
import { slugify } from '../squash/text/slug.ts';
import { PATHS } from './paths.ts';
import { remembered } from '../squash/remember.ts';

const tournamentSlug = remembered((name: string): string => slugify(name) || 'tournament');

export function tournamentPath({ id, name }: Pick<Tournament, 'id' | 'name'>): string {
  return `/matches/${id}/${tournamentSlug(name)}`;
}

export interface PreviewAddress {
  id: number;
  tournamentId: number;
  day: string;
  oneId: string;
  twoId: string;
}

export function previewPath({ id, tournamentId, day, oneId, twoId }: PreviewAddress): string {
  return `/preview/${id}/${tournamentId}/${day}/${oneId}-vs-${twoId}`;
}

export function matchPath({ id, tournamentId, when, one, two }: Match): string {
  return previewPath({ id, tournamentId, day: when.day, oneId: one.playerId, twoId: two.playerId });
}

/** A day's play, by the venues' dates. */
export function dayPath(day: string): string {
  return `/day/${day}`;
}

export function articlePath({ id, title }: { id: number; title: string }): string {
  return `${PATHS.articles}/${id}/${slugify(title) || 'article'}`;
}

export function playerPath(playerId: string): string {
  return `${PATHS.players}/${playerId}`;
}

/** With one player, the reader is left to choose the other. */
export function comparePath(a: string, b?: string): string {
  return `${PATHS.compare}?${new URLSearchParams(b ? { a, b } : { a })}`;
}

export function comparedPlayerPath(playerId: string): string {
  return `${PATHS.compare}/players/${playerId}.json`;
}
