import { careerBefore, type Archive } from '../archive.ts';
import {
  isTieBreak,
  matchTally,
  playTotals,
  titlesOf,
  type PlayTotals,
  type Tally,
} from './career.ts';
import { isContested } from '../match.ts';
import type { Match } from '../model.ts';
import { formMatches } from './runs.ts';
import { spanOf } from './span.ts';
import { highestStandard, recentStandard, worthOf, type Standard } from './standard.ts';

export { FORM_MATCHES } from './runs.ts';

export interface Measurements extends PlayTotals {
  matches: Tally;
  /** What these counts span, in words. */
  span: string;
  form: Tally;
  titles: number;
  /** Their prize funds together, and the biggest of them. */
  titlesWorth: number;
  bestTitle: Standard | null;
  /** Of the events that she has lately played. */
  standard: Standard | null;
  /** How many of their matches have the points of each game, a tie-break, and a length. */
  scored: number;
  withTieBreaks: number;
  timed: number;
}

/** A player's figures on walking on court for this match. */
export function measurementsBefore(archive: Archive, playerId: string, match: Match): Measurements {
  const career = careerBefore(archive, playerId, match);
  const contested = career.filter(isContested);
  const titles = titlesOf(career, playerId);
  let [won, scored, withTieBreaks, timed] = [0, 0, 0, 0];
  for (const { outcome } of contested) {
    if (outcome.winnerId === playerId) won++;
    if (outcome.games.length > 0) scored++;
    if (outcome.status === 'played' && outcome.games.some(isTieBreak)) withTieBreaks++;
    if (outcome.minutes) timed++;
  }
  return {
    matches: { won, lost: contested.length - won },
    span: spanOf(contested),
    form: matchTally(formMatches({ archive, id: playerId, career, match }), playerId),
    titles: titles.length,
    titlesWorth: worthOf(archive, titles),
    bestTitle: highestStandard(archive, titles),
    standard: recentStandard(archive, contested),
    scored,
    withTieBreaks,
    timed,
    ...playTotals(career, playerId),
  };
}
