import { FORMATS, type FormatCode } from './formats.ts';
import { isGroupRound } from './rounds.ts';

/** Draws of 48, 24 and 12 rest a third of their players in the first round. */
export function byesIn(format: FormatCode): number {
  const { players } = FORMATS[format];
  return 2 ** Math.ceil(Math.log2(players)) - players;
}

/** How many matches a whole round has; null for a round outside the format, such as qualifying. */
export function matchesDue(format: FormatCode, round: string): number | null {
  const { players, rounds } = FORMATS[format];
  const stepsToFinal = rounds.indexOf(round);
  if (stepsToFinal < 0) return null;
  if (isGroupRound(round, format)) return players / 2;
  return 2 ** stepsToFinal - (stepsToFinal === rounds.length - 1 ? byesIn(format) : 0);
}

/** The rounds that a loser leaves the event from, the final first. */
export function knockoutRounds(format: FormatCode): string[] {
  return FORMATS[format].rounds.filter((round) => !isGroupRound(round, format));
}
