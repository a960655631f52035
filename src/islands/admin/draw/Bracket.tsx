import { useState, type ReactNode } from 'react';
import type { SheetPlace } from '../../../api/records/draw-sheet.ts';
import type { DrawName } from '../../../squash/model.ts';
import { PlaceEditor } from './PlaceEditor.tsx';
import { entrantIn, filled, isInDoubt, placeInWords, swapped } from './places.ts';

/** Two pairings, whose winners meet. */
const BRANCH = 4;
const QUARTERS = ['First', 'Second', 'Third', 'Fourth'];

const starts = (from: number, length: number, step: number): number[] =>
  Array.from({ length: length / step }, (_, index) => from + index * step);

interface Props {
  draw: DrawName;
  places: SheetPlace[];
  /** Those who have lost in this draw. */
  losers: Set<string>;
  onChange: (places: SheetPlace[]) => void;
}

/** The first round, joined as it leads to the second. Tapping a place opens it, or ends a move there. */
export function Bracket({ draw, places, losers, onChange }: Props): ReactNode {
  const [chosen, setChosen] = useState<{ index: number; isMoving?: true } | null>(null);
  const hasQuarters = places.length > 16;
  const section = places.length / (hasQuarters ? 4 : 2);

  function tap(index: number): void {
    if (chosen?.isMoving && chosen.index !== index) onChange(swapped(places, chosen.index, index));
    setChosen(chosen?.isMoving || chosen?.index === index ? null : { index });
  }

  function row(index: number): ReactNode {
    const place = places[index] ?? null;
    const entrant = entrantIn(place);
    const isChosen = chosen?.index === index;
    const quiet = isChosen ? '' : 'text-muted';
    const isOpen = isChosen && !chosen.isMoving;
    const mark = entrant && !entrant.id_name && (isInDoubt(place) ? 'who?' : 'new');
    return (
      <div>
        <button
          className={`relative flex min-h-11 w-full cursor-pointer items-center gap-2 px-3 text-left ${isChosen ? 'bg-primary text-on-primary' : ''}`}
          aria-expanded={isOpen}
          onClick={() => tap(index)}
        >
          <span className={`w-6 shrink-0 text-sm tabular-nums ${quiet}`}>
            <span className="sr-only">Place</span> {index + 1}
          </span>{' '}
          <span
            className={`min-w-0 wrap-anywhere ${entrant ? 'font-semibold' : `italic ${quiet}`}`}
          >
            {placeInWords(place)}
          </span>{' '}
          {entrant?.seed && <span className="text-sm">[{entrant.seed}]</span>}{' '}
          <span className={`ml-auto shrink-0 text-sm ${quiet}`}>
            {[entrant?.country, mark].filter(Boolean).join(' · ')}
          </span>
        </button>
        {isOpen && (
          <PlaceEditor
            draw={draw}
            place={place}
            onFill={(entrant) => onChange(filled(places, index, entrant, losers))}
            onChange={(next) => onChange(places.with(index, next))}
            onMove={() => setChosen({ index, isMoving: true })}
            onClose={() => setChosen(null)}
          />
        )}
        {isChosen && chosen.isMoving && (
          <p role="status" className="px-3 py-2 text-sm">
            Tap the place to swap it with, or this one to leave it.
          </p>
        )}
      </div>
    );
  }

  return (
    <div className="grid grid-cols-1 gap-x-6 roomy:grid-cols-2">
      {starts(0, places.length, section).map((top, order) => (
        <section key={top}>
          <h3 className="kicker mt-4 mb-2">
            {hasQuarters ? `${QUARTERS[order]} quarter` : `${order ? 'Bottom' : 'Top'} half`}
          </h3>
          {starts(top, section, BRANCH).map((branch) => (
            <div key={branch} className="relative mb-4 grid grid-cols-1 gap-1.5 pr-6">
              {starts(branch, BRANCH, 2).map((index) => (
                <div key={index} className="card divide-y divide-line p-0">
                  {row(index)}
                  {row(index + 1)}
                </div>
              ))}
              <span className="absolute inset-y-11 right-3 w-3 border-2 border-l-0 border-primary" />
              <span className="absolute top-1/2 right-0 w-3 border-t-2 border-primary" />
            </div>
          ))}
        </section>
      ))}
    </div>
  );
}
