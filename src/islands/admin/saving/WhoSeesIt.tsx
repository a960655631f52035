import type { ReactNode } from 'react';
import { Choice, Text } from '../ui/Field.tsx';
import { fromLocalInput, toLocalInput } from '../ui/moment.ts';
import type { Typing } from './fields.ts';
import { PUBLICATION_MODES, type PublicationForm } from './publication-form.ts';

interface Props {
  state: Typing<{ publication: PublicationForm }>;
  edit: (change: { publication: PublicationForm }) => void;
}

export function WhoSeesIt({ state: { base, form }, edit }: Props): ReactNode {
  const { mode, at } = form.publication;
  return (
    <div className="grid grid-cols-1 gap-3">
      <Choice
        label="Who sees it"
        value={mode}
        onChange={(next) =>
          edit({ publication: { mode: next, at: next === 'timed' ? base.publication.at : '' } })
        }
        options={Object.entries(PUBLICATION_MODES) as [PublicationForm['mode'], string][]}
      />
      {mode === 'timed' && (
        <Text
          label="Publish at"
          type="datetime-local"
          hint={`On this device’s clock (${Intl.DateTimeFormat().resolvedOptions().timeZone}).`}
          value={toLocalInput(at)}
          onChange={(text) => edit({ publication: { mode, at: fromLocalInput(text) } })}
          field="publish_at"
        />
      )}
    </div>
  );
}
