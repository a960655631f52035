import { DateTime } from 'luxon';
import { useRef, useState, type ReactNode } from 'react';
import { badField } from '../../../api/errors.ts';
import type { LeadPiece } from '../../../api/records/lead.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { Text } from '../ui/Field.tsx';
import { FormFailure } from '../ui/field-errors.ts';
import { fromLocalInput, toLocalInput } from '../ui/moment.ts';
import { Problem } from '../ui/Problem.tsx';
import { LeadNotice } from './LeadNotice.tsx';

/** A day from now, or from when a timed piece goes out, on the hour. */
function suggested(publishAt: string | null): string {
  const from = publishAt ? DateTime.fromISO(publishAt) : DateTime.now();
  return from.plus({ days: 1, hours: 1 }).startOf('hour').toISO() ?? '';
}

interface Props extends LeadPiece {
  publishAt: string | null;
}

/** Saves at once, apart from the editor around it. */
export function LeadUntil({ publishAt, ...piece }: Props): ReactNode {
  const lead = useAnswer('getLead').value?.lead;
  const own = lead?.kind === piece.kind && lead.id === piece.id ? lead : undefined;
  const [typed, setTyped] = useState<string | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  const shown = typed ?? toLocalInput(own?.until ?? suggested(publishAt));
  const choose = useAction(async () => {
    const until = fromLocalInput(shown);
    if (!until) throw badField('until', 'Choose a day and a time to lead until.');
    await ownerCall('saveLead', { input: { ...piece, until } });
    setTyped(null);
  });
  const action = own ? 'Change the time' : lead ? 'Lead with this instead' : 'Lead with this';
  return (
    <div role="group" aria-label="Lead of the home page" className="mt-1">
      <div aria-live="polite">
        <LeadNotice piece={piece} onEnd={() => button.current?.focus()} />
      </div>
      <FormFailure value={choose.failure}>
        <Text
          label="Lead with this until…"
          field="until"
          type="datetime-local"
          hint="On this device’s clock. Readers who hide results get another lead while this one would tell them."
          value={shown}
          onChange={setTyped}
        />
      </FormFailure>
      <button ref={button} type="button" className="button mt-2" onClick={() => choose.run()}>
        {action}
      </button>
      {choose.failure?.field !== 'until' && <Problem failure={choose.failure} />}
    </div>
  );
}
