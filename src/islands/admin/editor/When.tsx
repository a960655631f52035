import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { toTournament } from '../../../api/to-model.ts';
import { isOutside } from '../../../stores/admin/editor/checks.ts';
import { $tournamentRecords } from '../../../stores/admin/records.ts';
import { tournamentDates } from '../../../views/dates.ts';
import { Choice, Text } from './Controls.tsx';
import type { SectionProps } from './section.ts';

export function When({ state: { form }, edit, errorAt }: SectionProps): ReactNode {
  const tournament = useStore($tournamentRecords).find((t) => t.tourn_id === form.tourn_id);
  const { when } = form;
  return (
    <div className="mt-4 grid grid-cols-2 gap-3 roomy:grid-cols-4">
      <Text
        label="Day"
        type="date"
        max="9999-12-31"
        value={when.day}
        onChange={(day) => edit({ when: { ...when, day } })}
        error={errorAt('date_time')}
      />
      <Text
        label="Time at the venue"
        type="time"
        value={when.time}
        onChange={(time) => edit({ when: { ...when, time } })}
      />
      <Text
        label="Court"
        value={form.court}
        onChange={(court) => edit({ court })}
        error={errorAt('court')}
      />
      <Choice
        label="Schedule"
        value={form.schedule}
        onChange={(schedule) => edit({ schedule })}
        error={errorAt('schedule')}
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
