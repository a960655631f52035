import { careerBefore, type Archive } from '../archive.ts';
import { matchTally, playTotals, titlesOf, type PlayTotals, type Tally } from './career.ts';
import { isContested } from '../match.ts';
import type { Match } from '../model.ts';

export const FORM_MATCHES = 10;

export interface Measurements extends PlayTotals {
  matches: Tally;
  /** Over the last `FORM_MATCHES`, or as many as there are. */
  form: Tally;
  titles: number;
}

/** A player's figures on walking on court for this match. */
export function measurementsBefore(archive: Archive, playerId: string, match: Match): Measurements {
  const career = careerBefore(archive, playerId, match);
  return {
    ...playTotals(career, playerId),
    matches: matchTally(career, playerId),
    form: matchTally(career.filter(isContested).slice(-FORM_MATCHES), playerId),
    titles: titlesOf(career, playerId).length,
  };
}
