import type { Place } from '../../rows/incoming.ts';
import type { Plan } from '../plan.ts';
import type { Asking } from '../questions.ts';

const FEWEST_SOUND_ROWS = 200;

/** Five of 300 rows, or 44 of 18,000, where a whole tournament misread would be a tiny share. */
const mostSlipsIn = (rowCount: number): number => Math.sqrt(rowCount) / 3;

/**
 * A table that was misread is odd throughout. So a few odd rows among hundreds of sound ones are
 * its own slips, to be saved as stated and reported. Anything else that is odd is asked about.
 */
export function areSlips({ source }: Plan, odd: Place[], rowCount: number): boolean {
  const oddCount = new Set(odd.map(({ line }) => line)).size;
  return (
    (source === 'table' || source === 'ranking') &&
    rowCount - oddCount >= FEWEST_SOUND_ROWS &&
    oddCount <= mostSlipsIn(rowCount)
  );
}

export function reportSlip(
  { notes }: Plan,
  { line, question }: Place & { question: string },
): void {
  notes.push({ line, message: `${question} It was saved as the table states it.` });
}

export function askUnlessSlips(plan: Plan, odd: Asking[], rowCount: number): void {
  if (areSlips(plan, odd, rowCount)) for (const each of odd) reportSlip(plan, each);
  else for (const each of odd) plan.questions.confirm(each);
}
