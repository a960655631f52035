import { type Archive } from '../archive.ts';
import { isBefore, isContested, opponentOf } from '../match.ts';
import type { ContestedMatch, Match } from '../model.ts';
import { derive } from '../reactive/derive.ts';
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

const byOpponent = derive((archive: Archive, playerId: string) =>
  Map.groupBy(archive.careerOf(playerId), (match) => opponentOf(match, playerId).playerId),
);

const matchesBetween = derive((archive: Archive, oneId: string, twoId: string) =>
  oneId === twoId ? [] : (byOpponent(archive, oneId).get(twoId) ?? []),
);

export function headToHead(
  archive: Archive,
  oneId: string,
  twoId: string,
  before?: Match,
): HeadToHead {
  const shared = matchesBetween(archive, oneId, twoId).filter(
    (match) => !before || isBefore(match, before),
  );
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
