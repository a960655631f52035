import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { toPlayer } from '../../../api/to-model.ts';
import { DEFAULT_FORMAT } from '../../../squash/formats.ts';
import { OPENING_ROUNDS, roundsFor, THIRD_PLACE } from '../../../squash/rounds.ts';
import { $playerRecords, $tournamentRecords } from '../../../stores/admin/records.ts';
import { Field } from '../ui/Field.tsx';
import { TournamentSelect } from '../ui/TournamentSelect.tsx';
import { Choice } from './Controls.tsx';
import type { SectionProps } from './section.ts';

const EXTRA_ROUNDS = [THIRD_PLACE, ...OPENING_ROUNDS];

export function Fixture({ state: { base, form }, edit, errorAt }: SectionProps): ReactNode {
  const tournament = useStore($tournamentRecords).find((t) => t.tourn_id === form.tourn_id);
  const player = useStore($playerRecords).find(({ id_name }) => id_name === form.id_name_one);
  const draw = form.draw || (player && toPlayer(player).draw);
  const format = (draw && tournament?.draws[draw]?.format) ?? tournament?.tFormat ?? DEFAULT_FORMAT;
  const rounds = roundsFor(format);
  const others = [...new Set([...EXTRA_ROUNDS, base.rndName, form.rndName])].filter(
    (round) => round && !rounds.includes(round),
  );
  const option = (round: string): ReactNode => <option key={round}>{round}</option>;

  return (
    <div className="grid grid-cols-2 gap-3 roomy:grid-cols-4">
      <div className="col-span-2">
        <TournamentSelect
          value={form.tourn_id}
          onChange={(tourn_id) => edit({ tourn_id })}
          error={errorAt('tourn_id')}
        />
      </div>
      <Choice
        label="Draw"
        value={form.draw}
        onChange={(chosen) => edit({ draw: chosen })}
        error={errorAt('draw')}
        options={[
          ['', 'By the players'],
          ['men', 'Men'],
          ['women', 'Women'],
        ]}
      />
      <Field label="Round" error={errorAt('rndName')}>
        {(control) => (
          <select
            {...control}
            value={form.rndName}
            onChange={(e) => edit({ rndName: e.target.value })}
          >
            {!form.rndName && <option value="">Choose</option>}
            {rounds.map(option)}
            <optgroup label="Other rounds">{others.map(option)}</optgroup>
          </select>
        )}
      </Field>
    </div>
  );
}
