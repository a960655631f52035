import { useState, type ReactNode } from 'react';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { zoneOf } from '../../../api/rules/record-rules.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { ZoneSelect } from '../tournaments/ZoneSelect.tsx';
import { Problem } from '../ui/Problem.tsx';

/** Asks for the tournament's time zone where its place does not tell it. */
export function ZoneQuestion({ tournament }: { tournament: TournamentRecord }): ReactNode {
  const [zone, setZone] = useState('');
  const [isSaved, setIsSaved] = useState(false);
  const save = useAction(async () => {
    const input = { tourn_id: tournament.tourn_id, time_zone: zone };
    await ownerCall('saveTournament', { input });
    setIsSaved(true);
  });

  if (zoneOf(tournament)) {
    return (
      isSaved && (
        <p role="status" className="notice mt-4">
          The time zone is saved.
        </p>
      )
    );
  }
  return (
    <div className="notice mt-4">
      <ZoneSelect field="time_zone" value={zone} onChange={setZone} place={tournament} />
      {zone && (
        <button className="button button-main mt-2" onClick={() => save.run()}>
          Save time zone
        </button>
      )}
      <Problem failure={save.failure} />
    </div>
  );
}
