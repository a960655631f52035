import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { drawOfGender } from '../../../api/rules/record-rules.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $playerRecords } from '../../../stores/records.ts';
import { useAction } from '../../use-action.ts';
import { PlayerPicker } from '../ui/PlayerPicker.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Part } from '../ui/Screen.tsx';
import { Done } from './Done.tsx';

export function Merge({ player }: { player: PlayerRecord }): ReactNode {
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [mergedNames, setMergedNames] = useState<string[]>([]);
  const chosen = useStore($playerRecords).find(({ id_name }) => id_name === chosenId);
  const isSelf = chosenId === player.id_name;
  const merge = useAction(async ({ id_name, name }: PlayerRecord) => {
    await ownerCall('mergePlayers', { input: { keep: player.id_name, remove: id_name } });
    setChosenId(null);
    setMergedNames([name, ...mergedNames]);
  });

  return (
    <Part title="Merge" about={`If ${player.name} is in the list twice, choose the other entry.`}>
      <PlayerPicker
        key={mergedNames.length}
        label="Duplicate"
        draw={drawOfGender(player.gender)}
        canAdd={false}
        value={chosenId}
        onChange={setChosenId}
        error={isSelf ? 'That is this entry. Choose the other one.' : undefined}
      />
      <div aria-live="polite" className="wrap-anywhere">
        {chosen && !isSelf ? (
          <>
            <p className="notice notice-danger mb-3">
              The duplicate, <strong>{chosen.name}</strong>, will be removed. Their matches, picks,
              statements, ranks, earlier records and links will move to this entry,{' '}
              <strong>{player.name}</strong>, who keeps the name as an alias. Any match between the
              two in the trash is deleted. You can undo this.
            </p>
            <button className="button" onClick={() => merge.run(chosen)}>
              Merge the two
            </button>
            <Problem failure={merge.failure} />
          </>
        ) : (
          mergedNames.length > 0 && (
            <Done
              kind="merge"
              notices={mergedNames.map((name) => `${name} is merged into ${player.name}.`)}
            />
          )
        )}
      </div>
    </Part>
  );
}
