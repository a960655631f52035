import type { ReactNode } from 'react';
import type { SheetPlace } from '../../../api/records/draw-sheet.ts';
import { usePlayerNames } from '../ui/PlayerPicker.tsx';
import { WhoIs } from '../ui/WhoIs.tsx';
import { entrantIn } from './places.ts';

interface Props {
  places: SheetPlace[];
  onChange: (places: SheetPlace[]) => void;
}

/** A question for each name that may be a known player's. */
export function Doubts({ places, onChange }: Props): ReactNode {
  const nameOf = usePlayerNames();
  return places.map((place, index) => {
    const entrant = entrantIn(place);
    if (!entrant?.candidates?.length) return null;
    const { candidates, ...written } = entrant;
    return (
      <WhoIs
        key={index}
        question={`Who is "${written.name}", in place ${index + 1}?`}
        candidates={candidates}
        onKnown={(id_name) =>
          onChange(places.with(index, { ...written, id_name, name: nameOf(id_name) }))
        }
        onNew={() => onChange(places.with(index, written))}
      />
    );
  });
}
