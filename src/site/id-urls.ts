// The addresses that need no slug. Visitors' scripts take them from here, because
// `page-urls.ts` brings 200 KB of transliteration tables with it.
import { PATHS } from './paths.ts';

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

export function playerPath(playerId: string): string {
  return `${PATHS.players}/${playerId}`;
}

export function seriesPath(slug: string): string {
  return `/series/${slug}`;
}

/** With one player, the reader is left to choose the other. */
export function comparePath(a: string, b?: string): string {
  return `${PATHS.compare}?${new URLSearchParams(b ? { a, b } : { a })}`;
}

export function comparedPlayerPath(playerId: string): string {
  return `${PATHS.compare}/players/${playerId}.json`;
}
