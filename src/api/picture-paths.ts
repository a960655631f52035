import { tournamentSlug } from './page-urls.ts';

export const PICTURE_FALLBACKS = {
  women: '/assets/img/profile-female.svg',
  men: '/assets/img/profile-male.svg',
  generic: '/assets/img/placeholder.svg',
} as const;

export function playerPicturePath(playerId: string): string {
  return `/assets/img/players/${playerId}-h.png`;
}

export function tournamentPicturePath(name: string): string {
  return `/assets/img/tournaments/${tournamentSlug(name)}.jpg`;
}
