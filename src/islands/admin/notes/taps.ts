import type { MatchRecord } from '../../../api/records/match.ts';
import { pairOf, tapStands } from '../../../api/rules/note-rules.ts';
import type { Tap } from '../../../api/records/note.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { toMatch, toVenue } from '../../../api/to-model.ts';
import { pickDeadline } from '../../../squash/picks/deadline.ts';
import { nameIn } from '../ui/billing.ts';

export type TappedPick = Tap['pick'];

const isSaved = ({ pick: saved }: MatchRecord, pick: TappedPick): boolean =>
  pick?.winner === saved?.winner && pick?.games === saved?.games;

/** Tapping back to the saved pick leaves nothing to send. */
export function tapFor(match: MatchRecord, pick: TappedPick): Tap | null {
  return isSaved(match, pick) ? null : { pick, pair: pairOf(match), over: match.predictionString };
}

/** It gives the whole name, since the two may share a surname. */
function pickText(match: MatchRecord, pick: TappedPick): string {
  return pick ? `${nameIn(match, pick.winner)} ${pick.games ?? ''}`.trim() : '';
}

/** The text that a tap would save as the pick, if it stands and differs from the saved one. */
export function tappedText(match: MatchRecord, tap: Tap | null): string | null {
  return tap && tapStands(tap, match) && !isSaved(match, tap.pick)
    ? pickText(match, tap.pick)
    : null;
}

/** Says why a tapped pick will not be sent. */
export function voidTapWords(match: MatchRecord, tap: Tap | null): string | null {
  if (!tap?.pick || tapStands(tap, match) || isSaved(match, tap.pick)) return null;
  if (tap.pair !== pairOf(match)) return 'The pick you tapped is void, as a player was replaced.';
  const reason = match.result ? 'the result came first' : 'another pick was saved';
  return `Your tap on “${pickText(match, tap.pick)}” is void, as ${reason}.`;
}

/** Whether a pick made now would not count. */
export function isTooLate(
  match: MatchRecord,
  tournament: TournamentRecord | undefined,
  now: Date,
): boolean {
  const deadline = pickDeadline(toMatch(match), toVenue(tournament));
  return match.result !== null || (deadline !== null && new Date(deadline) <= now);
}
