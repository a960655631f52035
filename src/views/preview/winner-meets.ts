import { playerName, type Archive } from '../../squash/archive.ts';
import { nextOpponents } from '../../squash/draws/bracket/next-opponents.ts';
import { involves, winnerOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { numberInWords, roundInWords } from '../../squash/text/wording.ts';

export interface WinnerMeetsView {
  text: string;
  /** Whether a result has narrowed it down. */
  isThrough: boolean;
}

const MOST_NAMED = 4;

function anyOf(names: string[]): string {
  if (names.length > MOST_NAMED) return `one of ${numberInWords(names.length)} players`;
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;
}

export function winnerMeets(archive: Archive, match: Match): WinnerMeetsView | null {
  const next = match.schedule === 'cancelled' ? null : nextOpponents(archive, match);
  if (!next) return null;
  const { playerIds, hasOpenPlace } = next;
  const round = roundInWords(next.round);
  const meets = (ids: string[], isOpen = false): string => {
    const names = ids.map((id) => playerName(archive, id));
    if (isOpen) names.push('a player yet to be decided');
    return `The winner meets ${anyOf(names)} in the ${round}.`;
  };
  const text = meets(playerIds, hasOpenPlace);

  const draw = archive.matchesIn(match.tournamentId, match.draw);
  const neighbour = draw.findLast(
    (other) =>
      other.round === match.round &&
      playerIds.length === 2 &&
      playerIds.every((id) => involves(other, id)),
  );
  const winnerId = neighbour && winnerOf(neighbour);
  if (winnerId) return { text: meets([winnerId]), isThrough: true };
  const isThrough = !neighbour && draw.some((other) => playerIds.includes(winnerOf(other) ?? ''));
  return { text, isThrough };
}
