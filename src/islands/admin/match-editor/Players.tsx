import type { ReactNode } from 'react';
import { Text } from '../ui/Field.tsx';
import { PlayerPicker } from '../ui/PlayerPicker.tsx';
import type { SectionProps } from './Section.tsx';
import { SIDES } from './form.ts';
import { choosePlayer, hasReplacement } from './players.ts';

const DETAILS = [
  ['seed', 'Seed', { maxLength: 10, autoCapitalize: 'characters' }],
  ['rank', 'Rank', { maxLength: 5, inputMode: 'numeric' }],
  ['country', 'Country', { maxLength: 3, autoCapitalize: 'characters' }],
] as const;

export function Players({ state: { base, form }, edit }: SectionProps): ReactNode {
  return (
    <div className="mt-4 grid grid-cols-1 items-start gap-3 @lg:grid-cols-2">
      {SIDES.map((side) => (
        <div key={side} role="group" aria-label={`Side ${side}`} className="card">
          <PlayerPicker
            label={`Player ${side}`}
            value={form[`id_name_${side}`] || null}
            onChange={(idName) => edit(choosePlayer(base, form, side, idName ?? ''))}
            draw={form.draw || undefined}
            field={`id_name_${side}`}
            canAdd
          />
          <div className="mt-3 grid grid-cols-3 gap-3">
            {DETAILS.map(([detail, label, input]) => (
              <Text
                key={detail}
                {...input}
                label={label}
                value={form[`${detail}_${side}`]}
                onChange={(text) => edit({ [`${detail}_${side}`]: text })}
                field={`${detail}_${side}`}
              />
            ))}
          </div>
        </div>
      ))}
      {hasReplacement(base, form) && (
        <p role="status" className="notice col-span-full">
          A player is replaced.{' '}
          {base.predictionString && `The pick “${base.predictionString}” is void. `}
          Statements about the player who left stay here, but are left off the page. The write-up
          and other statements stay, so read them through. An empty seed is filled from the
          newcomer’s other matches. The old address will lead to the new one.
        </p>
      )}
    </div>
  );
}
