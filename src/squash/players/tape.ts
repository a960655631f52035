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

export const FORM_MATCHES = 10;

export interface Measurements extends PlayTotals {
  matches: Tally;
  /** Over the last `FORM_MATCHES`, or as many as there are. */
  form: Tally;
  titles: number;
  /** How many of their matches have the points of each game, a tie-break, and a length. */
  scored: number;
  withTieBreaks: number;
  timed: number;
}

/** A player's figures on walking on court for this match. */
export function measurementsBefore(archive: Archive, playerId: string, match: Match): Measurements {
  const career = careerBefore(archive, playerId, match);
  const contested = career.filter(isContested);
  let [won, scored, withTieBreaks, timed] = [0, 0, 0, 0];
  for (const { outcome } of contested) {
    if (outcome.winnerId === playerId) won++;
    if (outcome.games.length > 0) scored++;
    if (outcome.status === 'played' && outcome.games.some(isTieBreak)) withTieBreaks++;
    if (outcome.minutes) timed++;
  }
  return {
    matches: { won, lost: contested.length - won },
    form: matchTally(contested.slice(-FORM_MATCHES), playerId),
    titles: titlesOf(career, playerId).length,
    scored,
    withTieBreaks,
    timed,
    ...playTotals(career, playerId),
  };
}
