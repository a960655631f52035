import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { drawOfGender, formatOfDraw } from '../../../api/rules/record-rules.ts';
import { toTournament } from '../../../api/to-model.ts';
import { DEFAULT_FORMAT } from '../../../squash/rules/formats.ts';
import { OPENING_ROUNDS, roundsFor, THIRD_PLACE } from '../../../squash/rules/rounds.ts';
import { $playerRecords, $tournamentRecords } from '../../../stores/records.ts';
import { tournamentDates } from '../../../views/dates.ts';
import { Choice, Field, Text } from '../ui/Field.tsx';
import { TournamentSelect } from '../ui/TournamentSelect.tsx';
import { DRAW_OPTIONS } from '../ui/billing.ts';
import type { SectionProps } from './Section.tsx';
import { isOutside } from './checks.ts';

const EXTRA_ROUNDS = [THIRD_PLACE, ...OPENING_ROUNDS];

export function Fixture({ state: { base, form }, edit }: SectionProps): ReactNode {
  const tournament = useStore($tournamentRecords).find((t) => t.tourn_id === form.tourn_id);
  const player = useStore($playerRecords).find(({ id_name }) => id_name === form.id_name_one);
  const draw = form.draw || (player && drawOfGender(player.gender));
  const format = tournament ? formatOfDraw(tournament, draw ?? null) : DEFAULT_FORMAT;
  const rounds = roundsFor(format);
  const others = [...new Set([...EXTRA_ROUNDS, base.rndName, form.rndName])].filter(
    (round) => round && !rounds.includes(round),
  );
  const option = (round: string): ReactNode => <option key={round}>{round}</option>;

  return (
    <div className="grid grid-cols-2 gap-3 @2xl:grid-cols-4">
      <div className="col-span-2">
        <TournamentSelect value={form.tourn_id} onChange={(tourn_id) => edit({ tourn_id })} />
      </div>
      <Choice
        label="Draw"
        value={form.draw}
        onChange={(chosen) => edit({ draw: chosen })}
        field="draw"
        options={[['', 'By the players'], ...DRAW_OPTIONS]}
      />
      <Field label="Round" field="rndName">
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

export function When({ state: { form }, edit }: SectionProps): ReactNode {
  const tournament = useStore($tournamentRecords).find((t) => t.tourn_id === form.tourn_id);
  const { when } = form;
  return (
    <div className="mt-4 grid grid-cols-2 gap-3 @2xl:grid-cols-4">
      <Text
        label="Day"
        type="date"
        value={when.day}
        onChange={(day) => edit({ when: { ...when, day } })}
        field="date_time"
      />
      <Text
        label="Time at the venue"
        type="time"
        value={when.time}
        onChange={(time) => edit({ when: { ...when, time } })}
      />
      <Text label="Court" value={form.court} onChange={(court) => edit({ court })} field="court" />
      <Choice
        label="Schedule"
        value={form.schedule}
        onChange={(schedule) => edit({ schedule })}
        field="schedule"
        options={[
          ['scheduled', 'As planned'],
          ['postponed', 'Postponed'],
          ['cancelled', 'Cancelled'],
        ]}
      />
      {tournament && isOutside(tournament, when.day) && (
        <p role="status" className="notice col-span-full">
          This day is outside the tournament’s dates ({tournamentDates(toTournament(tournament))}).
          You can still save it.
        </p>
      )}
    </div>
  );
}
