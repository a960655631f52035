import { oncePerResults, type Archive } from '../archive.ts';
import { isBefore, isContested, opponentOf } from '../match.ts';
import type { ContestedMatch, Match } from '../model.ts';
import { inOrderOfPlay } from '../time/order-of-play.ts';

export interface HeadToHead {
  winsOne: number;
  winsTwo: number;
  /** The meetings that count, oldest first. */
  meetings: ContestedMatch[];
  /** Each one's wins from before the archive, if the owner has typed them. */
  earlier: { winsOne: number; winsTwo: number } | null;
  /** Listed, never counted. */
  walkovers: Match[];
}

const indexOf = oncePerResults(() => new Map<string, Map<string, number[]>>());

/** The ids of a player's matches, by opponent. */
function opponentsOf(archive: Archive, playerId: string): Map<string, number[]> {
  const known = indexOf(archive).get(playerId);
  if (known) return known;
  const byOpponent = Map.groupBy(
    archive.careerOf(playerId),
    (match) => opponentOf(match, playerId).playerId,
  );
  const ids = new Map([...byOpponent].map(([id, met]) => [id, met.map((match) => match.id)]));
  if (ids.size > 0) indexOf(archive).set(playerId, ids);
  return ids;
}

export function headToHead(
  archive: Archive,
  oneId: string,
  twoId: string,
  before?: Match,
): HeadToHead {
  const shared = (opponentsOf(archive, oneId).get(twoId) ?? []).flatMap((id) => {
    const match = archive.matches.get(id);
    return match && oneId !== twoId && (!before || isBefore(match, before)) ? match : [];
  });
  const meetings = inOrderOfPlay(shared.filter(isContested));
  const winsOne = meetings.filter((match) => match.outcome.winnerId === oneId).length;
  const typed = archive.players
    .get(oneId)
    ?.earlierTallies.find(({ opponentId }) => opponentId === twoId);
  return {
    earlier: typed ? { winsOne: typed.wins, winsTwo: typed.losses } : null,
    winsOne,
    winsTwo: meetings.length - winsOne,
    meetings,
    walkovers: shared.filter((match) => match.outcome.status === 'walkover'),
  };
}
