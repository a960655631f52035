import type { ReactNode } from 'react';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { counted } from '../../../squash/text/wording.ts';
import { $noteOf, amendNote, renewNotes } from '../notes/notes.ts';
import type { DeskMatch } from './day.ts';
import { isTaken, modelsTaps, unpicked } from './models-picks.ts';

interface Props {
  /** One day's. */
  entries: DeskMatch[];
  tournament: TournamentRecord;
}

export function ModelsPicks({ entries, tournament }: Props): ReactNode {
  const canTake = modelsTaps(entries, tournament, new Date()).length > 0;
  const evenCount = canTake ? 0 : unpicked(entries, tournament, new Date()).length;
  const takenCount = entries.filter(isTaken).length;

  function take(): void {
    for (const { match_id, tap } of modelsTaps(entries, tournament, new Date()))
      amendNote(match_id, { tap });
  }

  async function takeBack(): Promise<void> {
    // Another tab may since have made one of them the owner's own.
    await renewNotes();
    for (const { match } of entries) {
      if (isTaken({ match, note: $noteOf.get()(match.id) })) amendNote(match.id, { tap: null });
    }
  }

  const hasButton = canTake || takenCount > 0;
  if (!hasButton && evenCount === 0) return null;
  return (
    <div className="mt-3 flex flex-wrap items-center gap-x-3 gap-y-2">
      {canTake && (
        <button type="button" className="button" onClick={take}>
          Take the model’s picks for the rest
        </button>
      )}
      {takenCount > 0 && (
        <button type="button" className="button" onClick={() => void takeBack()}>
          Undo the model’s {counted(takenCount, 'pick')}
        </button>
      )}
      <p className="text-sm text-muted">
        {hasButton && 'The record marks them as the model’s, and leaves them out of your score. '}
        {evenCount > 0 &&
          `The model has no pick for ${counted(evenCount, 'match', 'matches')}, as it cannot split the players.`}
      </p>
    </div>
  );
}
