import { compareText } from '../../squash/match.ts';
import type { Match, Tournament } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import type { Site } from '../site.ts';

/**
 * Whether its results wait behind the switch: until two days after its last, by the venue's date.
 * So does a result entered before its first day, which is either early or misdated.
 */
export function isFresh(site: Site, { id }: Pick<Tournament, 'id'>): boolean {
  return id in site.venueDays;
}

export function hasFreshResult(site: Site, { tournamentId, outcome }: Match): boolean {
  return outcome.status !== 'upcoming' && isFresh(site, { id: tournamentId });
}

/** Today at its venue, though never more than two days before its first; null once it is not fresh. */
export function todayAt(site: Site, { id }: Pick<Tournament, 'id'>): string | null {
  return site.venueDays[id] ?? null;
}

/** The first to end comes first. */
export const freshTournaments = derive(({ archive, venueDays }: Site): Tournament[] =>
  Object.keys(venueDays)
    .flatMap((id) => archive.tournaments.get(Number(id)) ?? [])
    .sort((a, b) => compareText(a.endDate, b.endDate)),
);

/** Whether the switch can change anything that is said of her. */
export const playsInFresh = derive((site: Site, playerId: string): boolean =>
  site.archive.careerOf(playerId).some(({ tournamentId }) => isFresh(site, { id: tournamentId })),
);

const firstFreshDay = derive(
  (site: Site): string | undefined =>
    freshTournaments(site)
      .flatMap(({ id, endDate }) => [
        endDate,
        ...site.archive.matchesIn(id).map(({ when }) => when.day),
      ])
      .sort()[0],
);

const isAfterFreshPlay = derive((site: Site, day: string) => day > (firstFreshDay(site) ?? day));

/** Whether the switch can change anything that led to a match. An old one's reader is never redone. */
export function followsFresh(site: Site, { tournamentId, when }: Match): boolean {
  return isFresh(site, { id: tournamentId }) || isAfterFreshPlay(site, when.day);
}
