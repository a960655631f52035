import { tournamentOf, type Archive } from '../../archive.ts';
import type { Match } from '../../model.ts';
import { playerIn, type Side } from './draw-tree.ts';
import { bracketOfDraw } from './of-draw.ts';
import type { Bracket } from './tree.ts';

export interface NextOpponents {
  round: string;
  /** One with a bye, or the two of the neighbouring match, or more while that is unsettled. */
  playerIds: string[];
  /** Someone not yet known, such as a qualifier, may also come through. */
  hasOpenPlace: boolean;
}

/** Everyone who is, or may yet be, in a slot. */
function mayBeIn(bracket: Bracket, depth: number, place: number): Side[] {
  const sides = bracket[depth]?.slots[place]?.sides ?? [];
  return sides.flatMap(
    (side, half) =>
      side ?? (depth + 1 < bracket.length ? mayBeIn(bracket, depth + 1, 2 * place + half) : null),
  );
}

/**
 * Whom a match's winner meets. It gives away no result of the match's own round. Null for a final,
 * a match outside the tree, or one whose neighbour is only assumed.
 */
export function nextOpponents(archive: Archive, match: Match): NextOpponents | null {
  const bracket = bracketOfDraw(archive, tournamentOf(archive, match), match.draw);
  const depth = bracket.findIndex(({ name }) => name === match.round);
  const slots = bracket[depth]?.slots ?? [];
  const place = slots.findIndex((slot) => slot.match?.id === match.id);
  const round = bracket[depth - 1]?.name;
  if (!round || !slots[place]?.isJoined || !slots[place ^ 1]?.isJoined) return null;
  const sides = mayBeIn(bracket, depth, place ^ 1);
  const playerIds = sides.flatMap((side) => playerIn(side)?.playerId ?? []);
  const hasOpenPlace = sides.includes(null);
  return playerIds.length > 0 || hasOpenPlace ? { round, playerIds, hasOpenPlace } : null;
}
