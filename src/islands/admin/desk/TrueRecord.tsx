import { useState, type ReactNode } from 'react';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { PlayerCheck } from '../../../api/records/player.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAnswer } from '../../use-loaded.ts';
import { Text } from '../ui/Field.tsx';
import { SaveForm, useForm } from '../ui/Form.tsx';
import { Problem } from '../ui/Problem.tsx';

const COUNT = { type: 'number', inputMode: 'numeric', min: 0, max: 999, required: true } as const;

interface Props {
  match: MatchRecord;
  archived: NonNullable<PlayerCheck['headToHead']>;
}

function RecordForm({ match, archived }: Props): ReactNode {
  const { id_name_one, id_name_two, name_one, name_two } = match;
  const { earlier } = archived;
  const stored = {
    wins_one: `${archived.wins_one + (earlier?.wins_one ?? 0)}`,
    wins_two: `${archived.wins_two + (earlier?.wins_two ?? 0)}`,
  };
  const form = useForm(`true-record:${id_name_one}:${id_name_two}`, stored, async (_, typed) => {
    const wins = { wins_one: Number(typed.wins_one), wins_two: Number(typed.wins_two) };
    const input = { id_name_one, id_name_two, ...wins, includes_archive: true };
    await ownerCall('saveEarlierRecord', { input });
  });
  return (
    <SaveForm form={form} action="Save head-to-head" isMinor>
      <p aria-live="polite" className="col-span-2 text-muted">
        This archive has {archived.wins_one}-{archived.wins_two}
        {earlier && `, and ${earlier.wins_one}-${earlier.wins_two} came before it`}. Type each
        player’s wins in all their meetings so far.
      </p>
      <Text
        {...form.bind('wins_one')}
        {...COUNT}
        label={`Wins for ${name_one}`}
        className="self-end"
      />
      <Text
        {...form.bind('wins_two')}
        {...COUNT}
        label={`Wins for ${name_two}`}
        className="self-end"
      />
    </SaveForm>
  );
}

function LoadedForm({ match }: { match: MatchRecord }): ReactNode {
  const { value, failure } = useAnswer('checkPlayers', {
    params: { playerOne: match.id_name_one, playerTwo: match.id_name_two },
  });
  if (value?.headToHead) return <RecordForm match={match} archived={value.headToHead} />;
  return failure ? <Problem failure={failure} /> : <p className="text-muted">Counting…</p>;
}

/** The owner knows the pair's whole record; the server works out what precedes the archive. */
export function TrueRecord({ match }: { match: MatchRecord }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className="text-sm">
      <button
        type="button"
        className="link -my-2 min-h-11"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        True head-to-head
      </button>
      {isOpen && (
        <div className="py-2">
          <LoadedForm match={match} />
        </div>
      )}
    </div>
  );
}
