import { href } from '../api/paths.ts';
import {
  PICTURE_FALLBACKS,
  playerPicturePath,
  tournamentPicturePath,
} from '../api/picture-paths.ts';
import type { Player, Tournament } from '../squash/model.ts';

export interface PictureView {
  src: string;
  isFallback: boolean;
}

export function playerPicture(player: Player | undefined): PictureView {
  if (player?.picture) return { src: href(playerPicturePath(player.id)), isFallback: false };
  return { src: href(PICTURE_FALLBACKS[player?.draw ?? 'generic']), isFallback: true };
}

export function tournamentPicture(tournament: Tournament): PictureView {
  if (tournament.picture)
    return { src: href(tournamentPicturePath(tournament.name)), isFallback: false };
  return { src: href(PICTURE_FALLBACKS.generic), isFallback: true };
}
