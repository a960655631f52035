import { playerName, type Archive } from '../../squash/archive.ts';
import { nextOpponents } from '../../squash/draws/bracket/next-opponents.ts';
import { involves, winnerOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { numberInWords, roundInWords } from '../../squash/text/wording.ts';

export interface WinnerMeetsView {
  /** It tells no more than an order of play does. */
  text: string;
  /** Takes its place while results are shown, if they tell more. */
  withResults: string | null;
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
  if (neighbour) {
    const winnerId = winnerOf(neighbour);
    return { text, withResults: winnerId && meets([winnerId]) };
  }
  // Until the neighbouring fixture is out, naming who is through to it tells a result.
  const earlier = draw.slice(
    0,
    draw.findIndex((other) => other.round === match.round),
  );
  const tellsResult = earlier.some((other) => playerIds.includes(winnerOf(other) ?? ''));
  return tellsResult
    ? { text: `The winner goes through to the ${round}.`, withResults: text }
    : { text, withResults: null };
}
