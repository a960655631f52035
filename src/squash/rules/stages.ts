import type { FormatCode } from './formats.ts';
import { isGroupRound, roundOrder, THIRD_PLACE } from './rounds.ts';

/** Each stage is a draw of its own, so one who lost in it may be a lucky loser in the next. */
export function stageOf(
  round: string,
  format: FormatCode,
): 'preliminary' | 'qualifying' | 'groups' | 'main' {
  if (isGroupRound(round, format)) return 'groups';
  if (round.startsWith('Preliminary')) return 'preliminary';
  return round.startsWith('Qualifying') ? 'qualifying' : 'main';
}

/** Whether losing in one round keeps a player out of another. */
export function isOutBefore(lostIn: string, round: string, format: FormatCode): boolean {
  const stage = stageOf(lostIn, format);
  if (stage === 'groups' || stage !== stageOf(round, format)) return false;
  if (lostIn === 'Semi Final' && round === THIRD_PLACE) return false;
  return roundOrder(lostIn) < roundOrder(round);
}
