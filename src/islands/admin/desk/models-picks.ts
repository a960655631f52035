import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { isTooLate, tapFor, tappedText } from '../notes/taps.ts';
import type { NoteInput } from '../../../api/records/note.ts';
import type { DeskMatch } from './day.ts';

/** The matches that have no pick, and on which one would still count. */
export function unpicked(
  entries: DeskMatch[],
  tournament: TournamentRecord,
  now: Date,
): DeskMatch[] {
  return entries.filter(({ match, pick, isFlagged }) => {
    const isOpen = match.schedule === 'scheduled' && !isTooLate(match, tournament, now);
    return isOpen && !isFlagged && !pick && !match.predictionString;
  });
}

/** The model's favourite, for each of those that has one. */
export function modelsTaps(
  entries: DeskMatch[],
  tournament: TournamentRecord,
  now: Date,
): NoteInput[] {
  return unpicked(entries, tournament, now).flatMap(({ match }) => {
    const winner = match.chance_why?.favourite;
    if (!winner) return [];
    return { match_id: match.id, tap: tapFor(match, { winner, games: null, from_model: true }) };
  });
}

/** Whether the match has the model's pick, not yet sent. */
export const isTaken = ({ match, note: { tap } }: Pick<DeskMatch, 'match' | 'note'>): boolean =>
  Boolean(tap?.pick?.from_model) && tappedText(match, tap) !== null;
