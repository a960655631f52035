import { useState, type ReactNode } from 'react';
import type { SheetEntrant, SheetPlace } from '../../../api/records/draw-sheet.ts';
import type { DrawName } from '../../../squash/model.ts';
import { readSeed } from '../../../squash/rules/seeds.ts';
import { Text } from '../ui/Field.tsx';
import { PlayerPicker, usePlayerNames } from '../ui/PlayerPicker.tsx';
import { entrantIn } from './places.ts';

const ENTRIES = [
  ['Q', 'Qualifier'],
  ['LL', 'Lucky loser'],
  ['WC', 'Wildcard'],
] as const;

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

interface Props {
  draw: DrawName;
  place: SheetPlace;
  onFill: (entrant: SheetEntrant) => void;
  onChange: (place: SheetPlace) => void;
  onMove: () => void;
  onClose: () => void;
}

export function PlaceEditor({ draw, place, onFill, onChange, onMove, onClose }: Props): ReactNode {
  const nameOf = usePlayerNames();
  const [fills, setFills] = useState(0);
  const entrant = entrantIn(place);
  const setSeed = (seed: string): void =>
    entrant && onChange({ ...entrant, seed: seed || undefined });

  return (
    <div ref={bringIntoView} className="grid scroll-mb-24 gap-3 border-t border-line bg-ground p-3">
      <PlayerPicker
        key={fills}
        label={entrant ? 'Replace with' : 'Fill with'}
        draw={draw}
        canAdd
        value={null}
        onChange={(id_name) => {
          if (!id_name) return;
          onFill({ id_name, name: nameOf(id_name) });
          setFills(fills + 1);
        }}
      />
      {entrant && (
        <div className="flex flex-wrap items-end gap-2">
          <Text
            label="Seed"
            className="w-full"
            maxLength={10}
            placeholder="3 or 9/16"
            error={
              entrant.seed && !readSeed(entrant.seed)
                ? 'A seed is a number, a band such as 9/16, or one of these.'
                : undefined
            }
            value={entrant.seed ?? ''}
            onChange={setSeed}
          />
          {ENTRIES.map(([seed, words]) => (
            <button
              key={seed}
              className="button px-2 text-sm"
              aria-pressed={entrant.seed === seed}
              onClick={() => setSeed(entrant.seed === seed ? '' : seed)}
            >
              {words}
            </button>
          ))}
        </div>
      )}
      <div className="flex flex-wrap gap-2 *:px-2 *:text-sm">
        <button className="button" onClick={onMove}>
          Move
        </button>
        {place !== 'bye' && (
          <button className="button" onClick={() => onChange('bye')}>
            Make a bye
          </button>
        )}
        {place !== null && (
          <button className="button" onClick={() => onChange(null)}>
            Leave open
          </button>
        )}
        <button className="button ml-auto" onClick={onClose}>
          Done
        </button>
      </div>
    </div>
  );
}
