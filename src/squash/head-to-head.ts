import type { Archive } from './archive.ts';
import { involves, isBefore, isContested } from './match.ts';
import type { ContestedMatch, Match } from './model.ts';

export interface HeadToHead {
  winsOne: number;
  winsTwo: number;
  /** The meetings that count, oldest first. */
  meetings: ContestedMatch[];
  /** Listed, never counted. */
  walkovers: Match[];
}

export function headToHead(
  archive: Archive,
  oneId: string,
  twoId: string,
  before?: Match,
): HeadToHead {
  const shared = archive
    .careerOf(oneId)
    .filter(
      (match) => oneId !== twoId && involves(match, twoId) && (!before || isBefore(match, before)),
    );
  const meetings = shared.filter(isContested);
  const winsOne = meetings.filter((match) => match.outcome.winnerId === oneId).length;
  return {
    winsOne,
    winsTwo: meetings.length - winsOne,
    meetings,
    walkovers: shared.filter((match) => match.outcome.status === 'walkover'),
  };
}
