import { useStore } from '@nanostores/react';
import type { FocusEvent, ReactNode } from 'react';
import { badField } from '../../../api/errors.ts';
import type { PictureHolder } from '../../../api/records/earlier-picture.ts';
import type { PictureDetailsInput, PictureRecord } from '../../../api/records/picture.ts';
import { mayGoOnCard } from '../../../squash/picture.ts';
import { $siteSettings } from '../../../stores/records.ts';
import { Text, type TextProps } from '../ui/Field.tsx';
import { SaveForm, useForm } from '../ui/Form.tsx';

const WIDE = { className: 'col-span-2' };
const LINK = { ...WIDE, inputMode: 'url', autoCapitalize: 'none' } as const;

function creditInWords({ credit }: PictureRecord): string {
  if (!credit) return 'This picture has no credit.';
  const names = [credit.author, credit.licence].filter(Boolean).join(', ');
  return `Credited to ${names} wherever it appears.`;
}

function cardsInWords({ credit }: PictureRecord): string {
  if (mayGoOnCard(credit && { ...credit, isOwn: credit.is_own ?? false }))
    return 'Share cards show it, with its credit.';
  return 'Share cards leave it out. They take only your own pictures, and those under CC BY, CC BY-SA or CC0, or in the public domain.';
}

interface Props {
  holder: PictureHolder;
  details: PictureRecord;
  save: (details: PictureDetailsInput) => Promise<unknown>;
}

/** Its typing is kept by picture, so that it cannot pass to the next one. */
export function CreditForm({ holder, details, save }: Props): ReactNode {
  const site = useStore($siteSettings);
  const { picture, caption, credit } = details;
  const stored = {
    caption: caption ?? '',
    author: credit?.author ?? '',
    licence: credit?.licence ?? '',
    source_url: credit?.source_url ?? '',
    licence_url: credit?.licence_url ?? '',
    is_own: credit?.is_own ?? false,
  };
  const name = `credit:${Object.values(holder).join()}:${picture}`;
  const form = useForm(name, stored, async (_, { caption, is_own, ...typed }) => {
    const isBlank = !is_own && Object.values(typed).every((text) => !text.trim());
    if (!isBlank && !typed.author.trim())
      throw badField('credit.author', 'Name the photographer, or empty the whole credit.');
    await save({ caption, credit: isBlank ? null : { ...typed, is_own } });
  });
  const bind = (part: Exclude<keyof typeof stored, 'is_own'>): Omit<TextProps, 'label'> => ({
    ...form.bind(part),
    field: `credit.${part}`,
  });
  function setOwn(is_own: boolean): void {
    const isUnnamed = is_own && site && !form.values.author.trim();
    form.edit({ is_own, ...(isUnnamed && { author: site.byline || site.name }) });
  }
  // The screen's own Save does not carry it, and no picture should go out ahead of its credit.
  function saveOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
    if (form.discard && !currentTarget.contains(relatedTarget)) void form.save.run();
  }

  const isPlayers = 'id_name' in holder;
  return (
    <div className="mt-4 border-t border-line pt-3" onBlur={saveOnLeaving}>
      <SaveForm form={form} action="Save credit" isMinor>
        {!isPlayers && !('tourn_id' in holder) && (
          <Text {...form.bind('caption')} {...WIDE} label="Caption" />
        )}
        <Text {...bind('author')} label="Photographer" />
        <Text {...bind('licence')} label="Licence" hint="Such as CC BY 4.0." />
        {!isPlayers && (
          <label className="col-span-2 flex min-h-11 items-center gap-3 font-semibold">
            <input
              type="checkbox"
              checked={form.values.is_own}
              onChange={({ target }) => {
                // Safari gives a checkbox no focus, and so none to lose.
                target.focus();
                setOwn(target.checked);
              }}
            />
            It is my own picture
          </label>
        )}
        <Text {...bind('source_url')} {...LINK} label="Link to the original" />
        <Text {...bind('licence_url')} {...LINK} label="Link to the terms" />
        <p aria-live="polite" className="col-span-2 text-sm wrap-anywhere text-muted">
          {creditInWords(details)} {!isPlayers && cardsInWords(details)}
        </p>
      </SaveForm>
    </div>
  );
}
