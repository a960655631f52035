import type { ReactNode } from 'react';
import type { SentInput } from '../../../api/call-types.ts';
import { badField } from '../../../api/errors.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { drawOfGender } from '../../../api/rules/record-rules.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { Text } from '../ui/Field.tsx';
import { SaveForm, useForm } from '../ui/Form.tsx';
import { PlayerPicker, usePlayerNames } from '../ui/PlayerPicker.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Part } from '../ui/Screen.tsx';

const COUNT = { type: 'number', min: 0, required: true };
const BLANK = { opponent: null as string | null, wins: '', losses: '' };

export function EarlierRecords({ player }: { player: PlayerRecord }): ReactNode {
  const nameOf = usePlayerNames();

  async function send(record: Omit<SentInput<'saveEarlierRecord'>, 'id_name_one'>): Promise<void> {
    await ownerCall('saveEarlierRecord', { input: { ...record, id_name_one: player.id_name } });
  }
  const remove = useAction((id_name_two: string) => send({ id_name_two, remove: true }));
  const form = useForm(`earlier-record:${player.id_name}`, BLANK, async (_, typed) => {
    const { opponent, wins, losses } = typed;
    if (!opponent) throw badField('id_name_two', 'Choose the opponent from the list.');
    await send({ id_name_two: opponent, wins_one: Number(wins), wins_two: Number(losses) });
  });

  return (
    <Part
      title="Earlier records"
      about={`${player.name}’s wins and losses from before this archive. 0 and 0 says that the two had never met.`}
    >
      <ul aria-live="polite" className="rows empty:hidden">
        {player.earlier_records.map(({ opponent, wins, losses, whole }) => (
          <li key={opponent} className="flex items-center justify-between gap-3 py-2">
            Won {wins}, lost {losses} against {nameOf(opponent)}
            {whole && ', worked out from their true head-to-head'}
            <button
              className="button"
              aria-label={`Remove the record against ${nameOf(opponent)}`}
              onClick={() => remove.run(opponent)}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      <Problem failure={remove.failure} />
      <SaveForm form={form} action="Save record" isMinor>
        <div className="col-span-2">
          <PlayerPicker
            {...form.bind('opponent')}
            field="id_name_two"
            label="Opponent"
            draw={drawOfGender(player.gender)}
            canAdd
          />
        </div>
        <Text {...form.bind('wins')} {...COUNT} field="wins_one" label="Wins" />
        <Text {...form.bind('losses')} {...COUNT} field="wins_two" label="Losses" />
      </SaveForm>
    </Part>
  );
}
