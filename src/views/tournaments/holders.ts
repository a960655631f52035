import { playerName } from '../../squash/archive.ts';
import { winnerOf } from '../../squash/match.ts';
import { DRAW_NAMES, type DrawName, type Tournament } from '../../squash/model.ts';
import { lastFinal } from '../../squash/tour/series/index.ts';
import { drawsIn } from '../series/series.ts';
import type { Site } from '../site.ts';
import { morningOf } from '../spoilers/index.ts';

/** Who came to it as champion: by the owner's word, else by a final that is no spoiler. */
export function holderOf(site: Site, tournament: Tournament, draw: DrawName): string | undefined {
  const typed = tournament.holders[draw];
  if (typed) return typed;
  const draws = drawsIn(site, tournament);
  if (!(draws.length > 0 ? draws : DRAW_NAMES).includes(draw)) return undefined;
  const { archive } = morningOf(site);
  const final = lastFinal(archive, tournament.id, draw);
  const winnerId = final && winnerOf(final);
  return winnerId ? playerName(archive, winnerId) : undefined;
}
