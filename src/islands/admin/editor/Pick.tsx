import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { toPlayer } from '../../../api/to-model.ts';
import { readPick } from '../../../squash/pick.ts';
import { $playerRecords, $tournamentRecords } from '../../../stores/admin/records.ts';
import { Part, Text } from './Controls.tsx';
import type { SectionProps } from './section.ts';

export function Pick({ state: { form }, edit, errorAt }: SectionProps): ReactNode {
  const players = useStore($playerRecords);
  const tournament = useStore($tournamentRecords).find((t) => t.tourn_id === form.tourn_id);
  const [one, two] = [form.id_name_one, form.id_name_two].flatMap((idName) =>
    players.filter(({ id_name }) => id_name === idName).map(toPlayer),
  );

  function reading(): string {
    if (!one || !two || !form.predictionString.trim())
      return 'The games and a name, such as 3-1 and a surname.';
    const bestOf = tournament?.draws[form.draw || one.draw]?.best_of[form.rndName];
    const pick = readPick(form.predictionString, one, two, bestOf);
    if (!pick)
      return 'This names no single player, so it is shown as typed and not counted as a pick.';
    return `Read as ${(pick.winnerId === one.id ? one : two).name} to win${pick.games ? ` ${pick.games}` : ''}.`;
  }

  return (
    <Part title="Preview">
      <Text
        label="Pick"
        value={form.predictionString}
        onChange={(predictionString) => edit({ predictionString })}
        hint={reading()}
        error={errorAt('predictionString')}
      />
    </Part>
  );
}
