import type { ReactNode } from 'react';
import { badField } from '../../../api/errors.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { Text, type TextProps } from '../ui/Field.tsx';
import { SaveForm, useForm } from '../ui/Form.tsx';

const LINK = { inputMode: 'url', autoCapitalize: 'none', className: 'col-span-2' } as const;

/** Its typing is kept by picture, so that it cannot pass to the next one. */
export function CreditForm({ player }: { player: PlayerRecord }): ReactNode {
  const { id_name, picture, picture_credit: credit } = player;
  const stored = {
    author: credit?.author ?? '',
    licence: credit?.licence ?? '',
    source_url: credit?.source_url ?? '',
    licence_url: credit?.licence_url ?? '',
  };
  const form = useForm(`credit:${id_name}:${picture}`, stored, async (_, typed) => {
    const isBlank = Object.values(typed).every((text) => !text.trim());
    if (!isBlank && !typed.author.trim()) {
      throw badField('picture_credit.author', 'Name the photographer, or empty the whole credit.');
    }
    await ownerCall('savePlayer', {
      input: { id_name, picture_credit: isBlank ? null : { ...typed, picture } },
    });
  });
  const bind = (name: keyof typeof stored): Omit<TextProps, 'label'> => ({
    ...form.bind(name),
    field: `picture_credit.${name}`,
  });

  return (
    <div className="mt-4 border-t border-line pt-3">
      <SaveForm form={form} action="Save credit" isMinor>
        <p aria-live="polite" className="col-span-2 text-sm wrap-anywhere text-muted">
          {credit
            ? `Credited to ${[credit.author, credit.licence].filter(Boolean).join(', ')} wherever it appears.`
            : 'This picture has no credit.'}
        </p>
        <Text {...bind('author')} label="Photographer" />
        <Text {...bind('licence')} label="Licence" hint="Such as CC BY 4.0." />
        <Text {...bind('source_url')} {...LINK} label="Link to the original" />
        <Text {...bind('licence_url')} {...LINK} label="Link to the terms" />
      </SaveForm>
    </div>
  );
}
