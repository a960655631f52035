import type { Match } from '../model.ts';
import { spanOf } from '../players/span.ts';
import { fundAt, labelAt } from '../players/standard.ts';
import { numberInWords } from '../text/wording.ts';
import { FUNDS } from '../tour/levels.ts';
import type { Finding } from './fact.ts';
import type { Subject } from './subject.ts';

/** With fewer earlier events, a first final says more of the archive than of her. */
const FEWEST_EVENTS = 4;

/** She has not been seen in a final as big as this one. */
export function firstFinal({ archive, match, name, their, career, won }: Subject): Finding | null {
  const fund = match.round === 'Final' ? fundAt(archive, match) : null;
  if (fund === null) return null;
  const exits = new Map(career.map((each) => [each.tournamentId, each]));
  exits.delete(match.tournamentId);
  // The biggest events are of one class. After a win with no next match, she may have made a final.
  const isAsBig = (each: Match): boolean =>
    (fundAt(archive, each) ?? Infinity) >= Math.min(fund, FUNDS.Platinum);
  const isFinal = (each: Match): boolean => each.round === 'Final';
  const lastMatches = [...exits.values()].filter(({ outcome }) => outcome.status !== 'upcoming');
  const mayBeFinal = (each: Match): boolean =>
    isFinal(each) || won(each) || each.outcome.status === 'upcoming';
  if (lastMatches.length < FEWEST_EVENTS) return null;
  if ([...exits.values()].some((each) => isAsBig(each) && mayBeFinal(each))) return null;

  const finals = lastMatches.filter(isFinal).length;
  const first = `${their} first final at ${labelAt(archive, match)} level or above in matches ${spanOf(career)}`;
  const after = finals === 1 ? 'a smaller one' : `${numberInWords(finals)} smaller ones`;
  return {
    text: `${name} has reached ${first}${finals > 0 ? `, after ${after}` : ''}.`,
    matches: finals > 0 ? lastMatches.filter(isFinal) : lastMatches,
    figures: { finals },
    weight: 80,
  };
}
