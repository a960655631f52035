import { type Archive } from '../../archive.ts';
import { winnerOf } from '../../match.ts';
import type { DrawName, Match, Tournament } from '../../model.ts';
import { derive } from '../../reactive/derive.ts';

const isDecidedFinal = (match: Match): boolean =>
  match.round === 'Final' && winnerOf(match) !== null;

const lastFinishedOn = derive(
  (archive: Archive) =>
    [...archive.tournaments.values()].findLast(({ id }) =>
      archive.matchesIn(id).some(isDecidedFinal),
    )?.endDate ?? '',
);

/** Apart, so that a new final spares the pages of all the old draws that lack theirs. */
const isOvertaken = derive(
  (archive: Archive, endDate: string) => endDate < lastFinishedOn(archive),
);

/**
 * Whether a draw's title is still to be won. With no clock to read, a draw that lacks its final
 * is over once it has no fixture left and a later tournament has finished.
 */
export function isRunning(archive: Archive, tournament: Tournament, draw: DrawName): boolean {
  const matches = archive.matchesIn(tournament.id, draw);
  if (matches.some(isDecidedFinal)) return false;
  return (
    matches.some((match) => !winnerOf(match) && match.schedule !== 'cancelled') ||
    !isOvertaken(archive, tournament.endDate)
  );
}
