import { createArchive, type Archive } from '../../archive.ts';
import type { ContestedMatch, Match } from '../../model.ts';

/** Oldest first. A retirement or a walkover says little of who was better, so neither is scored. */
export function playedOut(archive: Archive): ContestedMatch[] {
  return [...archive.matches.values()].filter(
    (match): match is ContestedMatch => match.outcome.status === 'played',
  );
}

/** The archive as it would be with no other matches than these. */
export function withOnly(
  { players, tournaments, rankings }: Archive,
  matches: readonly Match[],
): Archive {
  return createArchive({
    players: [...players.values()],
    tournaments: [...tournaments.values()],
    rankings,
    matches,
  });
}

/** The archive as it would be if no tournament had a tier. */
export function withoutTiers({ players, tournaments, rankings, matches }: Archive): Archive {
  // A name may tell a level too.
  const untiered = { name: '', tier: null, level: undefined, drawTiers: undefined };
  return createArchive({
    players: [...players.values()],
    tournaments: [...tournaments.values()].map((tournament) => ({ ...tournament, ...untiered })),
    rankings,
    matches: [...matches.values()],
  });
}

export const yearOf = ({ when }: Match): number => Number(when.day.slice(0, 4));

export const wonByOne = ({ outcome, one }: ContestedMatch): boolean =>
  outcome.winnerId === one.playerId;
