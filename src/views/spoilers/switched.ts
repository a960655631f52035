import type { Match } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import type { Site } from '../site.ts';
import { freshTournaments, hasFreshResult, isFresh } from './fresh.ts';
import { mayShowPairing, morningOf } from './morning.ts';

/** What a reader sees with the "Show results" switch on, and with it off. */
export interface Switched<Value> {
  shown: Value;
  hidden: Value;
}

/**
 * Reads the site as it is, and as it stood this morning. A numerous kind of page should say whether
 * a fresh tournament reaches it (`playsInFresh`, `followsFresh`), or each would be worked out twice.
 */
export function switched<Value>(
  site: Site,
  read: (site: Site) => Value,
  { isReached = freshTournaments(site).length > 0, morning = morningOf(site) } = {},
): Switched<Value> {
  return bothWays({ shown: site, hidden: isReached ? morning : site }, read);
}

/** Whether a fresh tournament's chances rest on the fresh results of one that ends before it. */
const followsFreshResults = derive((site: Site, tournamentId: number): boolean => {
  const fresh = freshTournaments(site);
  const own = fresh.find(({ id }) => id === tournamentId);
  return fresh.some(
    ({ id, endDate }) =>
      endDate < (own?.endDate ?? endDate) &&
      site.archive.matchesIn(id).some((match) => hasFreshResult(site, match)),
  );
});

/** Whether the switch hides anything of a match, so that a page that lists it needs one. */
export function waitsForSwitch(site: Site, match: Match): boolean {
  const id = match.tournamentId;
  return (
    hasFreshResult(site, match) ||
    !mayShowPairing(site, match) ||
    (isFresh(site, { id }) && followsFreshResults(site, id))
  );
}

export function bothWays<From, To>(
  { shown, hidden }: Switched<From>,
  read: (value: From) => To,
): Switched<To> {
  const whole = read(shown);
  return { shown: whole, hidden: hidden === shown ? whole : read(hidden) };
}

/** The sides of one part of a value, so that what the switch leaves alone is drawn only once. */
export function sidesOfPart<Whole, Part>(
  whole: Switched<Whole>,
  read: (value: Whole) => Part,
): [Part, side?: string][] {
  return sidesOf(bothWays(whole, read));
}

/** Each value with the class that shows it, or one with no class where the switch changes nothing. */
export function sidesOf<Value>({ shown, hidden }: Switched<Value>): [Value, side?: string][] {
  if (shown === hidden || JSON.stringify(shown) === JSON.stringify(hidden)) return [[shown]];
  return [
    [shown, 'result'],
    [hidden, 'no-result'],
  ];
}
