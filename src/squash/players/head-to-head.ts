import { type Archive } from '../archive.ts';
import { isBefore, isContested, opponentOf } from '../match.ts';
import type { ContestedMatch, Match, TypedTally } from '../model.ts';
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

/** What a typed record adds to the archive's own meetings. */
function lackedByArchive(archive: Archive, playerId: string, typed: TypedTally): TypedTally {
  const { opponentId, wins, losses, before = '' } = typed;
  const held = matchesBetween(archive, playerId, opponentId)
    .filter(isContested)
    .filter(({ when }) => when.day < before);
  const won = held.filter(({ outcome }) => outcome.winnerId === playerId).length;
  return {
    opponentId,
    wins: Math.max(wins - won, 0),
    losses: Math.max(losses - (held.length - won), 0),
  };
}

/** A player's typed records, each without the meetings that the archive holds. */
export function earlierTalliesOf(archive: Archive, playerId: string): TypedTally[] {
  const typed = archive.players.get(playerId)?.earlierTallies ?? [];
  return typed.map((each) => lackedByArchive(archive, playerId, each));
}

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
  const earlier = typed && lackedByArchive(archive, oneId, typed);
  return {
    earlier: earlier ? { winsOne: earlier.wins, winsTwo: earlier.losses } : null,
    winsOne,
    winsTwo: meetings.length - winsOne,
    meetings,
    walkovers: shared.filter((match) => match.outcome.status === 'walkover'),
  };
}
