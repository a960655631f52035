import type { DrawName, Match, PickLog } from '../../squash/model.ts';
import { createOverlay } from '../../squash/overlay.ts';
import { derive } from '../../squash/reactive/derive.ts';
import type { Site } from '../site.ts';
import { freshTournaments, isFresh, todayAt } from './fresh.ts';
import { unknownIn, type Morning } from '../../squash/time/unknown-results.ts';

/* The site as it stood this morning: all that a page may draw on while results are hidden. */

/** Its other fields read through to the match, since those change in place. */
const unplayed = derive((match: Match): Match => {
  const pickLog = (): PickLog => ({
    ...match.pickLog,
    resultAt: null,
    cleared: undefined,
    counted: null,
  });
  return Object.defineProperties({} as Match, {
    ...Object.getOwnPropertyDescriptors(match),
    outcome: { enumerable: true, value: { status: 'upcoming' } },
    resultEnteredAt: { value: undefined },
    pickLog: { enumerable: true, get: pickLog },
  });
});

interface MorningSite extends Site {
  /** The same site with all its results. */
  whole: Site;
}

/** Whether it stands as on some morning, and so has no unknown result. */
export const isMorning = (site: Site): site is MorningSite => 'whole' in site;

/** For what no result decides, such as which pages there are. */
export const wholeOf = (site: Site): Site => (isMorning(site) ? site.whole : site);

/** It reads nothing as it is made, so each lasts as long as the site does. */
const morningSite = derive(
  (site: Site, day?: string, tournamentId?: number, draw?: DrawName, round?: string): Site => {
    const { archive } = site;
    const unknownOf = derive((_: Site, id: number, name: DrawName) => {
      const today = todayAt(site, { id }) ?? '';
      const morning: Morning = {
        today: day && day > today ? day : today,
        reached: id === tournamentId && name === draw ? round : undefined,
      };
      return unknownIn(archive, archive.matchesIn(id, name), morning);
    });
    const overlay = createOverlay(archive, {
      covers: (id) => isFresh(site, { id }),
      standIn(match) {
        const { results, pairings } = unknownOf(site, match.tournamentId, match.draw);
        if (pairings.has(match.id)) return undefined;
        return results.has(match.id) && match.outcome.status !== 'upcoming'
          ? unplayed(match)
          : match;
      },
      // A tournament reaches the ratings all at once, with its final.
      ratedBefore: () => freshTournaments(site)[0]?.endDate,
    });
    return Object.defineProperties({} as MorningSite, {
      ...Object.getOwnPropertyDescriptors(site),
      archive: { enumerable: true, value: overlay },
      whole: { value: site },
    });
  },
);

/** Unknown results are unplayed matches. Pairings that rest on them are gone, as are fresh reports. */
export function morningOf(site: Site): Site {
  return isMorning(site) ? site : morningSite(site);
}

/** Whether a pairing, and so its write-up, headline and card, may be shown with results hidden. */
export function mayShowPairing(site: Site, { id }: Pick<Match, 'id'>): boolean {
  return morningOf(site).archive.matches.has(id);
}

/** Whether a match has a result that is not known yet. */
export function hasUnknownResult(site: Site, { id, outcome }: Match): boolean {
  const seen = morningOf(site).archive.matches.get(id);
  return outcome.status !== 'upcoming' && (seen?.outcome.status ?? 'upcoming') === 'upcoming';
}

/** Whether a day's page would tell how matches went that this morning are still to be played. */
export const isLaterDay = derive((site: Site, day: string): boolean =>
  freshTournaments(wholeOf(site)).some(
    (tournament) =>
      (todayAt(site, tournament) ?? day) < day &&
      morningOf(site)
        .archive.matchesIn(tournament.id)
        .some(
          ({ outcome, round, when }) =>
            outcome.status === 'upcoming' &&
            round !== 'Final' &&
            (when.known === 'event' || when.day < day),
        ),
  ),
);

/** For a day's page: a later day stands as it will on its own morning. */
export function morningOn(site: Site, day: string): Site {
  return isLaterDay(site, day) ? morningSite(wholeOf(site), day) : morningOf(site);
}

/** For a match's page: a later pairing stands as on its own morning, and so is always in it. */
export function morningOfMatch(site: Site, match: Match): Site {
  if (mayShowPairing(site, match)) return morningOf(site);
  const { when, tournamentId, draw, round } = match;
  const day = when.known === 'event' ? undefined : when.day;
  return morningSite(wholeOf(site), day, tournamentId, draw, round);
}
